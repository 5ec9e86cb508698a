import { isIP } from 'node:net';
import { Injectable } from '@nestjs/common';
import { generateVAPIDKeys, getVapidHeaders } from 'web-push';
import { Settings } from '../../platform/settings.js';
import { Time } from '../../platform/time.js';
import type { PushKeys } from './push-keys.entity.js';
import { PushKeysRepository } from './push-keys.repository.js';

/** VAPID demands a contact, even from a host who has none that the internet can reach. */
const NO_CONTACT = 'mailto:goat-n-goat@example.com';
const PRIVATE_NAME =
  /^[^.]*$|\.(local|localhost|localdomain|lan|home|corp|internal|intranet|private|arpa|test|invalid|example)$/;
/** Apple asks for a new token no more than once an hour. */
const REUSE_MS = 3_600_000;
/** Users choose the push services, and could name any number. */
const MOST_SERVICES = 1000;

/** Proves to push services that a push comes from this server (RFC 8292). */
@Injectable()
export class Vapid {
  private known: PushKeys | undefined;
  private readonly signed = new Map<string, { at: number; header: string }>();

  constructor(
    private readonly repository: PushKeysRepository,
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  /** Made on first use. Of servers that race to make them, one wins. */
  async keys(): Promise<PushKeys> {
    return (this.known ??= await this.repository.keepFirst(generateVAPIDKeys()));
  }

  async authorizationFor({ origin }: URL): Promise<string> {
    const { publicKey, privateKey } = await this.keys();
    const now = this.time.now().getTime();
    const last = this.signed.get(origin);
    // In either direction, since a token that was signed by a wrong clock has a wrong expiry.
    if (last && Math.abs(now - last.at) < REUSE_MS) return last.header;

    const contact = contactOf(this.settings);
    const header = getVapidHeaders(
      origin,
      contact,
      publicKey,
      privateKey,
      'aes128gcm',
    ).Authorization;
    if (this.signed.size >= MOST_SERVICES) this.signed.clear();
    this.signed.set(origin, { at: now, header });
    return header;
  }
}

/** Apple refuses every push whose contact is on a private network. */
export function contactOf({ publicUrl }: Pick<Settings, 'publicUrl'>): string {
  if (!publicUrl?.startsWith('https:')) return NO_CONTACT;
  const { hostname } = new URL(publicUrl);
  return isIP(hostname) || PRIVATE_NAME.test(hostname) ? NO_CONTACT : publicUrl;
}

import { Injectable } from '@nestjs/common';
import { generateRequestDetails, generateVAPIDKeys } from 'web-push';
import { DAY } from '../../games/index.js';
import { Settings } from '../../platform/settings.js';
import type { Channel } from '../channels/channel.entity.js';
import { GuardedHttp } from '../channels/guarded-http.js';
import type { Delivery } from '../delivery/delivery.entity.js';
import type { Outcome } from '../delivery/outcome.js';
import type { Notice } from '../notices/wording.service.js';
import type { PushKeys } from './push-keys.entity.js';
import { PushKeysRepository } from './push-keys.repository.js';

/** VAPID demands a contact, even from a host who has named none. */
const NO_CONTACT = 'mailto:goat-n-goat@example.com';

@Injectable()
export class PushSender {
  private known: PushKeys | undefined;

  constructor(
    private readonly repository: PushKeysRepository,
    private readonly http: GuardedHttp,
    private readonly settings: Settings,
  ) {}

  /** Made on first use. Of servers that race to make them, one wins. */
  async keys(): Promise<PushKeys> {
    return (this.known ??= await this.repository.keepFirst(generateVAPIDKeys()));
  }

  async send(
    notice: Notice,
    { id }: Delivery,
    channel: Channel,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const { publicKey, privateKey } = await this.keys();
    const { publicUrl } = this.settings;
    const subject = publicUrl?.startsWith('https:') ? publicUrl : NO_CONTACT;
    // The library only encrypts and signs, so that the call itself passes our guard.
    const { headers, body } = generateRequestDetails(
      { endpoint: channel.target, keys: { auth: channel.secret, p256dh: channel.publicKey ?? '' } },
      JSON.stringify({ id, ...notice }),
      {
        vapidDetails: { subject, publicKey, privateKey },
        TTL: 3 * DAY,
        // A device that was offline gets only the latest notice of each game.
        topic: notice.gameId?.replaceAll('-', ''),
      },
    );
    return this.http.post(
      { url: new URL(channel.target), headers, body, goneOn: [404, 410] },
      signal,
    );
  }
}

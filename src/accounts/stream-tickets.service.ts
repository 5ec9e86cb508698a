import { createHmac } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { sameSecret } from '../platform/secrets.js';
import { Time } from '../platform/time.js';
import type { Caller } from './caller.js';
import type { StreamTicket } from './tokens.dto.js';
import { TokensRepository } from './tokens.repository.js';

const LIFE_MS = 60_000;

/**
 * A browser's EventSource cannot send a header, and a URL ends up in logs. So it gets a ticket that
 * only opens streams, and only for a minute. It is signed with its token's digest, and dies with it.
 */
@Injectable()
export class StreamTicketsService {
  constructor(
    private readonly tokens: TokensRepository,
    private readonly time: Time,
  ) {}

  issue({ tokenId, tokenDigest }: Caller): StreamTicket {
    const expires = this.time.now().getTime() + LIFE_MS;
    return {
      ticket: signed(tokenId, expires, tokenDigest),
      expiresAt: new Date(expires).toISOString(),
    };
  }

  async ownerOf(ticket: string): Promise<Caller | undefined> {
    const [id = '', expires] = ticket.split('.');
    if (!isUUID(id) || !(Number(expires) > this.time.now().getTime())) return undefined;
    const token = await this.tokens.find(id);
    const isOurs = token && sameSecret(ticket, signed(id, Number(expires), token.digest));
    return isOurs ? this.tokens.ownerOf(token.digest) : undefined;
  }
}

function signed(tokenId: string, expires: number, key: string): string {
  const claim = `${tokenId}.${expires}`;
  return `${claim}.${createHmac('sha256', key).update(claim).digest('base64url')}`;
}

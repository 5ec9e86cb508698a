import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { v7 as uuid } from 'uuid';
import { Hints, topic } from '../platform/database/hints.js';
import { PLAYER_SCOPES } from '../platform/http/scopes.js';
import { Problem } from '../platform/problems/problem.js';
import { digest, newSecret } from '../platform/secrets.js';
import { Time } from '../platform/time.js';
import type { Caller } from './caller.js';
import type { Token } from './token.entity.js';
import { TokensRepository } from './tokens.repository.js';

/** Devices are given up without signing out, so at this many the one unused longest makes room. */
const MOST_SESSIONS = 100;

@Injectable()
export class TokensService {
  constructor(
    private readonly tokens: TokensRepository,
    private readonly hints: Hints,
    private readonly time: Time,
  ) {}

  /** The token that a password earns: every scope, and no expiry. */
  async issue(transaction: EntityManager, userId: string): Promise<string> {
    await this.tokens.keepLatest(transaction, userId, 'sessions', MOST_SESSIONS - 1);
    const powers = { name: null, scopes: [...PLAYER_SCOPES], expiresAt: null };
    return (await this.mint(transaction, userId, powers)).token;
  }

  async mint(
    transaction: EntityManager,
    userId: string,
    powers: Pick<Token, 'name' | 'scopes' | 'expiresAt'> & Partial<Pick<Token, 'id' | 'app'>>,
  ): Promise<{ token: string; stored: Token }> {
    const token = `gng_${newSecret()}`;
    const createdAt = this.time.now();
    const stored = {
      id: uuid(),
      digest: digest(token),
      userId,
      createdAt,
      lastUsedAt: null,
      app: null,
      ...powers,
    };
    await this.tokens.insert(transaction, stored);
    return { token, stored };
  }

  /** Whoever has a token may end it. Anything else that is shown here is passed over. */
  async revokeShown(token: string): Promise<void> {
    const owner = await this.tokens.ownerOf(digest(token));
    if (owner) await this.revoke(owner, owner.tokenId);
  }

  async revoke(me: Caller, id: string): Promise<void> {
    const removed = await this.tokens.remove({ id, userId: me.id });
    if (!removed && id !== me.tokenId) throw new Problem('not-found', 'You have no such token.');
    this.hints.send([topic.tokensOf(me.id)]);
  }

  /** Lock the user first, so that this sees the token of a sign-in that was under way. */
  async revokeAll(transaction: EntityManager, userId: string): Promise<void> {
    await this.tokens.remove({ userId }, transaction);
    this.hints.send([topic.tokensOf(userId)], transaction);
  }
}

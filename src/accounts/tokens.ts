import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { v7 as uuid } from 'uuid';
import { batchedByKey } from '../platform/database/batched.js';
import { digest, newSecret } from '../platform/secrets.js';
import { Time } from '../platform/time.js';
import type { Caller } from './caller.js';
import { Token } from './token.entity.js';

/** Tokens are looked up on every request and never cached, so a revocation holds on every server. */
@Injectable()
export class Tokens {
  private readonly findOwner = batchedByKey((digests) =>
    this.database.query<(Caller & { key: string })[]>(
      `SELECT t.digest AS key, t.id AS "tokenId", u.id, u.name
       FROM tokens t JOIN users u ON u.id = t.user_id WHERE t.digest = ANY($1)`,
      [digests],
    ),
  );

  constructor(
    private readonly database: DataSource,
    private readonly time: Time,
  ) {}

  async issue(transaction: EntityManager, userId: string): Promise<string> {
    const token = `gng_${newSecret()}`;
    const createdAt = this.time.now();
    await transaction.insert(Token, { id: uuid(), digest: digest(token), userId, createdAt });
    return token;
  }

  ownerOf(token: string): Promise<Caller | undefined> {
    return this.findOwner(digest(token));
  }

  async revoke(id: string): Promise<void> {
    await this.database.manager.delete(Token, { id });
  }
}

import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull, LessThan, LessThanOrEqual, Not } from 'typeorm';
import { batched, inOrderOf } from '../platform/database/batched.js';
import { PreparedDatabase } from '../platform/database/prepared-database.js';
import { Time } from '../platform/time.js';
import type { Caller } from './caller.js';
import { Token } from './token.entity.js';

// A use is noted once a minute at most, or every read would be a write. That note may be lost in a
// crash, so its commit does not wait for the disk.
const OWNERS = `
  WITH valid AS (
    SELECT t.digest AS "tokenDigest", t.id AS "tokenId", t.scopes, t.expires_at AS "expiresAt",
      u.id, u.name, u.is_bot AS "isBot"
    FROM tokens t JOIN users u ON u.id = t.user_id
    WHERE t.digest = ANY($1) AND NOT u.suspended AND (t.expires_at IS NULL OR t.expires_at > $2)
  ), noted AS (
    UPDATE tokens SET last_used_at = $2 WHERE id = ANY(ARRAY(
      SELECT id FROM tokens WHERE id = ANY(ARRAY(SELECT "tokenId" FROM valid))
        AND coalesce(last_used_at NOT BETWEEN $2 - interval '1 minute' AND $2 + interval '1 minute', true)
      FOR UPDATE SKIP LOCKED
    ))
  )
  SELECT coalesce(json_agg(valid), '[]') AS owners, set_config('synchronous_commit', 'off', true) FROM valid`;

@Injectable()
export class TokensRepository {
  /** Asked on every request, so that a revocation holds at once on every server. */
  readonly ownerOf = batched(async (digests: readonly string[]) => {
    const [{ owners }] = await this.prepared.query<[{ owners: Caller[] }]>(OWNERS, [
      digests,
      this.time.now(),
    ]);
    return inOrderOf(digests, owners, ({ tokenDigest }) => tokenDigest);
  });

  constructor(
    private readonly database: DataSource,
    private readonly prepared: PreparedDatabase,
    private readonly time: Time,
  ) {}

  find(id: string): Promise<Token | null> {
    return this.database.manager.findOneBy(Token, { id });
  }

  newest(userId: string, before: string, limit: number): Promise<Token[]> {
    const where = { userId, id: LessThan(before) };
    return this.database.manager.find(Token, { where, order: { id: 'DESC' }, take: limit });
  }

  countPersonal(transaction: EntityManager, userId: string): Promise<number> {
    return transaction.countBy(Token, { userId, name: Not(IsNull()) });
  }

  async insert(transaction: EntityManager, token: Token): Promise<void> {
    await transaction.insert(Token, token);
  }

  async remove(
    where: { userId: string; id?: string },
    transaction = this.database.manager,
  ): Promise<boolean> {
    return Boolean((await transaction.delete(Token, where)).affected);
  }

  async removeExpired(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.delete(Token, { userId, expiresAt: LessThanOrEqual(this.time.now()) });
  }
}

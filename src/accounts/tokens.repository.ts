import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull, LessThan, LessThanOrEqual, Not } from 'typeorm';
import { batched, inOrderOf } from '../platform/database/batched.js';
import { PreparedDatabase } from '../platform/database/prepared-database.js';
import { StorageWatch } from '../platform/database/storage-watch.js';
import { SCOPES } from '../platform/http/scopes.js';
import { Scheduler } from '../platform/scheduler.js';
import { Time } from '../platform/time.js';
import type { Caller } from './caller.js';
import { Token } from './token.entity.js';

const OWNERS = `
  SELECT t.digest AS "tokenDigest", t.id AS "tokenId", u.is_host AS "isHost", u.muted,
    CASE WHEN u.is_host AND t.name IS NULL THEN '${JSON.stringify(SCOPES)}' ELSE t.scopes END AS scopes, t.expires_at AS "expiresAt",
    u.id, u.name, u.is_bot AS "isBot"
  FROM tokens t JOIN users u ON u.id = t.user_id
  WHERE t.digest = ANY($1) AND NOT u.suspended AND (t.expires_at IS NULL OR t.expires_at > $2)`;

// Once a minute at most for each token.
const NOTE_USES = `
  UPDATE tokens SET last_used_at = $2 WHERE id = ANY(ARRAY(
    SELECT id FROM tokens
    WHERE id = ANY($1) AND coalesce(abs(date_part('epoch', $2 - last_used_at)) > 60, true)
    FOR UPDATE SKIP LOCKED
  ))`;

const KINDS = { sessions: 'name IS NULL', apps: 'app IS NOT NULL' };

const keepLatest = (kind: keyof typeof KINDS): string => `
  DELETE FROM tokens WHERE id IN (
    SELECT id FROM tokens WHERE user_id = $1 AND ${KINDS[kind]}
    ORDER BY coalesce(last_used_at, created_at) DESC, id DESC OFFSET $2
  )`;

@Injectable()
export class TokensRepository {
  private readonly used = new Set<string>();

  /** Asked on every request, so that a revocation holds at once on every server. */
  readonly ownerOf = batched(async (digests: readonly string[]) => {
    const owners = await this.watch.query<Caller>(this.prepared.manager, OWNERS, [
      digests,
      this.time.now(),
    ]);
    for (const { tokenId } of owners) this.used.add(tokenId);
    return inOrderOf(digests, owners, ({ tokenDigest }) => tokenDigest);
  });

  constructor(
    private readonly database: DataSource,
    private readonly prepared: PreparedDatabase,
    private readonly watch: StorageWatch,
    private readonly time: Time,
    scheduler: Scheduler,
  ) {
    scheduler.repeat("Noting tokens' use", 1000, () => this.noteUses());
  }

  /** Apart from the requests, so that a read writes nothing, and works on a full disk. */
  async noteUses(): Promise<void> {
    const ids = [...this.used];
    this.used.clear();
    if (ids.length > 0) await this.prepared.query(NOTE_USES, [ids, this.time.now()]);
  }

  find(id: string): Promise<Token | null> {
    return this.database.manager.findOneBy(Token, { id });
  }

  newest(userId: string, before: string, limit: number): Promise<Token[]> {
    const where = { userId, id: LessThan(before) };
    return this.database.manager.find(Token, { where, order: { id: 'DESC' }, take: limit });
  }

  countPersonal(transaction: EntityManager, userId: string): Promise<number> {
    return transaction.countBy(Token, { userId, name: Not(IsNull()), app: IsNull() });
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

  /** Removes all but the most lately used of a user's tokens of one kind. */
  async keepLatest(
    transaction: EntityManager,
    userId: string,
    kind: keyof typeof KINDS,
    most: number,
  ): Promise<void> {
    await transaction.query(keepLatest(kind), [userId, most]);
  }

  async removeExpired(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.delete(Token, { userId, expiresAt: LessThanOrEqual(this.time.now()) });
  }
}

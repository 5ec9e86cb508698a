import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { batched } from '../platform/database/batched.js';
import { PreparedDatabase } from '../platform/database/prepared-database.js';
import type { UserDto } from './accounts.dto.js';
import { Block } from './block.entity.js';

// The lock waits for a deletion of the other account, which would not see this row.
const ADD = `
  INSERT INTO blocks (user_id, blocked_id)
  SELECT $1, id FROM users WHERE id = $2 AND name IS NOT NULL FOR SHARE
  ON CONFLICT DO NOTHING`;

const BLOCKED_BY = `
  SELECT u.id, u.name FROM blocks b JOIN users u ON u.id = b.blocked_id
  WHERE b.user_id = $1 AND b.blocked_id > $2 AND u.name IS NOT NULL
  ORDER BY b.blocked_id LIMIT $3`;

const EXIST = `
  SELECT (SELECT true FROM blocks WHERE user_id = "userId" AND blocked_id = "blockedId") AS found
  FROM json_to_recordset($1) AS ("userId" uuid, "blockedId" uuid)`;

/** In SQL: whether a reader has not blocked an author. */
export function isHeardBy(readerId: string, authorId: string): string {
  return `NOT EXISTS (SELECT FROM blocks WHERE user_id = ${readerId} AND blocked_id = ${authorId})`;
}

@Injectable()
export class BlocksRepository {
  readonly exists = batched(async (blocks: readonly Block[]) => {
    const rows = await this.prepared.query<{ found: true | null }[]>(EXIST, [
      JSON.stringify(blocks),
    ]);
    return rows.map(({ found }) => found ?? false);
  });

  constructor(
    private readonly database: DataSource,
    private readonly prepared: PreparedDatabase,
  ) {}

  blockedBy(userId: string, after: string, limit: number): Promise<UserDto[]> {
    return this.database.query(BLOCKED_BY, [userId, after, limit]);
  }

  async add(transaction: EntityManager, { userId, blockedId }: Block): Promise<void> {
    await transaction.query(ADD, [userId, blockedId]);
  }

  async remove(block: Block): Promise<void> {
    await this.database.manager.delete(Block, block);
  }

  async erase(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.delete(Block, [{ userId }, { blockedId: userId }]);
  }
}

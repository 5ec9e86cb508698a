import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, MoreThan } from 'typeorm';
import { isHeardBy } from '../accounts/blocks.repository.js';
import type { UnreadChat } from './chat.dto.js';
import { ReadMark } from './read-mark.entity.js';

// A mark never goes back, and never passes the table's last message.
const ADVANCE = `
  INSERT INTO read_marks (user_id, game_id, message_id)
  SELECT $1, game_id, max(id) FROM messages WHERE game_id = $2 AND id <= $3 GROUP BY game_id
  ON CONFLICT (user_id, game_id) DO UPDATE
  SET message_id = greatest(read_marks.message_id, excluded.message_id)`;

const UNREAD = `
  SELECT p.game_id AS "gameId", count(*)::integer AS count
  FROM players p
  LEFT JOIN read_marks r USING (user_id, game_id)
  JOIN messages m ON m.game_id = p.game_id AND m.id > coalesce(r.message_id, 0) AND m.author_id <> $1
  WHERE p.user_id = $1 AND p.game_id < $2 AND ${isHeardBy('$1', 'm.author_id')}
  GROUP BY p.game_id ORDER BY p.game_id DESC LIMIT $3`;

@Injectable()
export class ReadMarksRepository {
  constructor(private readonly database: DataSource) {}

  async advance(
    transaction: EntityManager,
    { userId, gameId, messageId }: ReadMark,
  ): Promise<void> {
    await transaction.query(ADVANCE, [userId, gameId, messageId]);
  }

  unread(userId: string, before: string, limit: number): Promise<UnreadChat[]> {
    return this.database.query(UNREAD, [userId, before, limit]);
  }

  after(userId: string, gameId: string, limit: number): Promise<ReadMark[]> {
    const where = { userId, gameId: MoreThan(gameId) };
    return this.database.manager.find(ReadMark, { where, order: { gameId: 'ASC' }, take: limit });
  }

  async erase(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.delete(ReadMark, { userId });
  }
}

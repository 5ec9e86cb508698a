import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { isHeardBy } from '../accounts/blocks.repository.js';

const IS_NEWS = `
  SELECT FROM messages m
  WHERE m.game_id = $2 AND m.id >= $3 AND m.author_id <> $1
    AND ${isHeardBy('$1', 'm.author_id')}
    AND NOT EXISTS (SELECT FROM read_marks WHERE user_id = $1 AND game_id = $2 AND message_id >= $3)
  LIMIT 1`;

@Injectable()
export class ChatNoticesRepository {
  constructor(private readonly database: DataSource) {}

  /** Whether the user has not read this far, and someone whom they have not blocked wrote from here on. */
  async isNews(userId: string, gameId: string, messageId: number): Promise<boolean> {
    return (await this.database.query<object[]>(IS_NEWS, [userId, gameId, messageId])).length > 0;
  }
}

import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

export class ChatNotices1798899000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    // A webhook's program does not expect the new kind, and whoever unsubscribed wants none.
    await runner.query(`
      ALTER TABLE deliveries ADD message_id integer;
      CREATE INDEX ON deliveries (channel_id, game_id, serial) WHERE kind = 'chat';

      UPDATE channels SET muted = array_append(muted, 'chat')
      WHERE type = 'webhook' OR muted @> ARRAY[
        'your-turn', 'time-running-out', 'invited', 'game-started', 'turn-played-for-you', 'game-over'
      ];
    `);
  }
}

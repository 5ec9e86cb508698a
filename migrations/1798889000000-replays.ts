import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

export class Replays1798889000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE games
        ADD origin text NOT NULL DEFAULT 'table',
        ADD branch json,
        ADD rated boolean NOT NULL DEFAULT false;

      ALTER TABLE players ADD label text;

      CREATE TABLE shares (
        game_id uuid NOT NULL REFERENCES games,
        user_id uuid NOT NULL REFERENCES users,
        code text NOT NULL UNIQUE,
        PRIMARY KEY (user_id, game_id)
      );
    `);
  }
}

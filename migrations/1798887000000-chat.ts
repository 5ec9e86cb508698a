import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

export class Chat1798887000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE messages (
        id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        game_id uuid NOT NULL REFERENCES games,
        author_id uuid NOT NULL REFERENCES users,
        at timestamptz NOT NULL,
        text text NOT NULL
      );
      CREATE INDEX ON messages (game_id, id);
      CREATE INDEX ON messages (author_id, id);

      CREATE TABLE notes (
        user_id uuid NOT NULL REFERENCES users,
        game_id uuid NOT NULL REFERENCES games,
        text text NOT NULL,
        PRIMARY KEY (user_id, game_id)
      );

      CREATE TABLE departures (
        user_id uuid PRIMARY KEY REFERENCES users,
        at timestamptz NOT NULL
      );
    `);
  }
}

import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

export class Clocks1798885000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE users
        ADD away_until timestamptz,
        ADD vacation_year smallint,
        ADD vacation_seconds_used integer NOT NULL DEFAULT 0;

      ALTER TABLE games
        ADD turn_seconds integer,
        ADD expires_at timestamptz,
        ADD cancelled boolean NOT NULL DEFAULT false,
        ADD barred uuid[] NOT NULL DEFAULT '{}',
        ADD rematch_id uuid REFERENCES games;
      CREATE INDEX ON games (expires_at) WHERE expires_at IS NOT NULL;

      ALTER TABLE players ADD bot text;

      CREATE TABLE heartbeat (
        id boolean PRIMARY KEY,
        beat_at double precision NOT NULL,
        credit double precision NOT NULL,
        paused boolean NOT NULL
      );
      INSERT INTO heartbeat VALUES (true, round(extract(epoch FROM now()) * 1000), 0, false);
      ANALYZE heartbeat;

      CREATE TABLE clocks (
        game_id uuid PRIMARY KEY REFERENCES games,
        mover_id uuid,
        started_at double precision NOT NULL,
        deadline double precision,
        wake_at double precision,
        revision integer NOT NULL
      );
      CREATE INDEX ON clocks (mover_id);
      CREATE INDEX ON clocks (wake_at);

      CREATE TABLE outbox (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        user_id uuid NOT NULL,
        game_id uuid NOT NULL,
        version smallint NOT NULL,
        kind text NOT NULL
      );

      CREATE TABLE invitations (
        user_id uuid NOT NULL REFERENCES users,
        game_id uuid NOT NULL REFERENCES games,
        inviter_id uuid NOT NULL REFERENCES users,
        declined boolean NOT NULL,
        PRIMARY KEY (user_id, game_id)
      );
      CREATE INDEX ON invitations (game_id);

      CREATE TABLE blocks (
        user_id uuid NOT NULL REFERENCES users,
        blocked_id uuid NOT NULL REFERENCES users,
        PRIMARY KEY (user_id, blocked_id)
      );
    `);
  }
}

import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

export class Tournaments1798901000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE tournaments (
        id uuid PRIMARY KEY,
        organiser_id uuid NOT NULL REFERENCES users,
        name text NOT NULL,
        description text NOT NULL,
        format text NOT NULL,
        table_size smallint NOT NULL,
        rounds smallint NOT NULL,
        final boolean NOT NULL,
        all_at_once boolean NOT NULL,
        visibility text NOT NULL,
        invite text,
        rules json NOT NULL,
        turn_seconds integer,
        rated boolean NOT NULL,
        seed integer NOT NULL,
        status text NOT NULL,
        round smallint NOT NULL,
        revision integer NOT NULL,
        created_at timestamptz NOT NULL,
        starts_at double precision,
        ended_at timestamptz
      );
      CREATE INDEX ON tournaments (organiser_id);
      CREATE INDEX ON tournaments (starts_at) WHERE starts_at IS NOT NULL;

      CREATE TABLE entrants (
        tournament_id uuid NOT NULL REFERENCES tournaments,
        user_id uuid NOT NULL REFERENCES users,
        number integer NOT NULL,
        status text NOT NULL,
        PRIMARY KEY (tournament_id, user_id)
      );
      CREATE INDEX ON entrants (user_id);

      CREATE TABLE pairings (
        game_id uuid PRIMARY KEY,
        tournament_id uuid NOT NULL REFERENCES tournaments,
        round smallint NOT NULL,
        user_ids json NOT NULL,
        status text NOT NULL,
        closes_at double precision
      );
      CREATE INDEX ON pairings (tournament_id, round, game_id);
      CREATE INDEX ON pairings (closes_at) WHERE closes_at IS NOT NULL;

      CREATE TABLE tournament_results (
        game_id uuid PRIMARY KEY REFERENCES games,
        tournament_id uuid NOT NULL,
        result json NOT NULL
      );
      CREATE INDEX ON tournament_results (tournament_id);

      ALTER TABLE games ADD tournament json;

      ALTER TABLE messages ALTER game_id DROP NOT NULL, ADD tournament_id uuid;
      CREATE INDEX ON messages (tournament_id, id) WHERE tournament_id IS NOT NULL;

      -- A webhook's program does not expect the new kinds, and whoever unsubscribed wants none.
      ALTER TABLE deliveries ADD tournament_id uuid;
      UPDATE channels SET muted = muted || ARRAY['round-started', 'round-closing', 'tournament-over']
      WHERE format = 'standard' OR muted @> ARRAY[
        'your-turn', 'time-running-out', 'invited', 'game-started', 'turn-played-for-you', 'game-over', 'chat'
      ];
    `);
  }
}

import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

export class Games1798884000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE throttle_counts (
        key text PRIMARY KEY,
        points integer NOT NULL,
        expire bigint
      );

      CREATE TABLE users (
        id uuid PRIMARY KEY,
        name text,
        name_key text UNIQUE,
        password_hash text,
        created_at timestamptz NOT NULL
      );

      CREATE TABLE tokens (
        id uuid PRIMARY KEY,
        digest text NOT NULL UNIQUE,
        user_id uuid NOT NULL REFERENCES users,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX ON tokens (user_id);

      CREATE TABLE games (
        id uuid PRIMARY KEY,
        creator_id uuid NOT NULL REFERENCES users,
        size smallint NOT NULL,
        visibility text NOT NULL,
        invite text,
        rules json NOT NULL,
        created_at timestamptz NOT NULL
      );

      CREATE TABLE players (
        id uuid PRIMARY KEY,
        game_id uuid NOT NULL REFERENCES games,
        user_id uuid REFERENCES users,
        seat smallint,
        UNIQUE (game_id, user_id),
        UNIQUE (game_id, seat)
      );

      CREATE TABLE listings (
        game_id uuid NOT NULL REFERENCES games,
        shelf uuid NOT NULL,
        status text NOT NULL,
        PRIMARY KEY (game_id, shelf)
      );
      CREATE INDEX ON listings (shelf, game_id);
      CREATE INDEX ON listings (shelf, status, game_id);

      CREATE TABLE events (
        game_id uuid NOT NULL,
        at timestamptz NOT NULL,
        version smallint NOT NULL,
        format smallint NOT NULL,
        data json NOT NULL,
        PRIMARY KEY (game_id, version)
      );

      CREATE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION 'The event log is append-only: % is refused.', TG_OP;
      END $$;
      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite();

      CREATE FUNCTION refuse_gap() RETURNS trigger LANGUAGE plpgsql
      SET search_path FROM CURRENT SET enable_seqscan = off AS $$
      BEGIN
        IF NEW.version <> 1 AND NOT EXISTS (
          SELECT FROM events WHERE game_id = NEW.game_id AND version = NEW.version - 1
        ) THEN
          RAISE EXCEPTION 'The event log has no gaps: version % is refused.', NEW.version;
        END IF;
        RETURN NEW;
      END $$;
      CREATE TRIGGER gap_free BEFORE INSERT ON events
        FOR EACH ROW EXECUTE FUNCTION refuse_gap();
    `);
  }
}

import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

export class Notifications1798886000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE channels (
        id uuid PRIMARY KEY,
        user_id uuid NOT NULL REFERENCES users,
        type text NOT NULL,
        target text NOT NULL,
        secret text NOT NULL,
        public_key text,
        format text,
        muted text[] NOT NULL,
        active boolean NOT NULL,
        failures integer NOT NULL,
        failing_since timestamptz,
        quiet_until timestamptz
      );
      CREATE INDEX ON channels (user_id);
      CREATE INDEX ON channels (target) WHERE type = 'mail';
      CREATE INDEX ON channels (secret) WHERE type = 'mail';

      CREATE TABLE deliveries (
        id uuid PRIMARY KEY,
        serial bigint GENERATED ALWAYS AS IDENTITY,
        channel_id uuid REFERENCES channels ON DELETE CASCADE,
        kind text NOT NULL,
        game_id uuid,
        version smallint,
        status text NOT NULL DEFAULT 'pending',
        attempts smallint NOT NULL DEFAULT 0,
        answer text,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX ON deliveries (channel_id, serial);
      CREATE INDEX ON deliveries (created_at);

      CREATE TABLE mail_links (
        digest text PRIMARY KEY,
        channel_id uuid NOT NULL REFERENCES channels ON DELETE CASCADE,
        purpose text NOT NULL,
        password_digest text NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON mail_links (channel_id);

      CREATE TABLE push_keys (
        id boolean PRIMARY KEY,
        public_key text NOT NULL,
        private_key text NOT NULL
      );
    `);
  }
}

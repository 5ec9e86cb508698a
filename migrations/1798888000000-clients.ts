import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

export class Clients1798888000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE users ADD is_bot boolean NOT NULL DEFAULT false;

      ALTER TABLE tokens
        ADD name text,
        ADD scopes json NOT NULL DEFAULT '["read", "play", "account"]',
        ADD expires_at timestamptz,
        ADD last_used_at timestamptz;
      ALTER TABLE tokens ALTER scopes DROP DEFAULT;

      CREATE TABLE idempotency_keys (
        digest text PRIMARY KEY,
        fingerprint text NOT NULL,
        created_id text NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON idempotency_keys (expires_at);
    `);
  }
}

import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

export class Thinking1798891000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE clocks ADD leased_until timestamptz;
      UPDATE clocks SET wake_at = NULL WHERE mover_id IS NULL;

      CREATE TABLE reviews (
        game_id uuid PRIMARY KEY REFERENCES games,
        steps jsonb NOT NULL,
        waiting_since timestamptz,
        leased_until timestamptz
      );
      CREATE INDEX ON reviews (waiting_since) WHERE waiting_since IS NOT NULL;
    `);
  }
}

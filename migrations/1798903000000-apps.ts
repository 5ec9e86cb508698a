import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

export class Apps1798903000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE tokens ADD app text;

      CREATE TABLE authorization_codes (
        id uuid PRIMARY KEY,
        digest text NOT NULL UNIQUE,
        granted_by uuid NOT NULL REFERENCES tokens ON DELETE CASCADE,
        client_id text NOT NULL,
        redirect_uri text NOT NULL,
        scopes json NOT NULL,
        challenge text NOT NULL,
        expires_at timestamptz NOT NULL,
        used boolean NOT NULL
      );
      CREATE INDEX ON authorization_codes (granted_by);

      ALTER TABLE invitations ADD reason text;
    `);
  }
}

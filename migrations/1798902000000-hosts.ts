import type { QueryRunner } from 'typeorm';
import { skeletonsOf } from '../src/accounts/skeletons.js';
import { ForwardOnly } from './forward-only.js';

export class Hosts1798902000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE users
        ADD is_host boolean NOT NULL DEFAULT false,
        ADD muted boolean NOT NULL DEFAULT false,
        ADD suspension_reason text;

      CREATE TABLE name_skeletons (user_id uuid NOT NULL REFERENCES users, skeleton text NOT NULL, PRIMARY KEY (user_id, skeleton));
      CREATE INDEX ON name_skeletons (skeleton);

      CREATE TABLE host_actions (
        id uuid PRIMARY KEY,
        at timestamptz NOT NULL,
        host_id uuid,
        action text NOT NULL,
        user_id uuid,
        detail text
      );
      CREATE INDEX ON host_actions (user_id);

      CREATE TABLE reports (
        id uuid PRIMARY KEY,
        reporter_id uuid NOT NULL REFERENCES users,
        user_id uuid NOT NULL REFERENCES users,
        reason text NOT NULL,
        message_id integer,
        shown_ids integer[] NOT NULL,
        created_at timestamptz NOT NULL,
        resolved boolean NOT NULL
      );
      CREATE INDEX ON reports (reporter_id);
      CREATE INDEX ON reports (user_id);

      CREATE TABLE site_invitations (
        id uuid PRIMARY KEY,
        code text NOT NULL UNIQUE,
        host_id uuid NOT NULL REFERENCES users,
        uses integer NOT NULL,
        used integer NOT NULL,
        expires_at timestamptz NOT NULL
      );

      CREATE TABLE password_links (
        user_id uuid PRIMARY KEY REFERENCES users,
        digest text NOT NULL UNIQUE,
        host_id uuid NOT NULL,
        expires_at timestamptz NOT NULL
      );

      CREATE TABLE site (id boolean PRIMARY KEY, name text NOT NULL DEFAULT '', announcement text NOT NULL DEFAULT '');
      CREATE TABLE last_backup (id boolean PRIMARY KEY, at timestamptz NOT NULL);

      INSERT INTO jobs (id, kind, user_id, data, due_at, attempts)
        SELECT gen_random_uuid(), 'suspension', id, '{}', now(), 0 FROM users WHERE suspended;
    `);
    const users = (await runner.query('SELECT id, name FROM users WHERE name IS NOT NULL')) as {
      id: string;
      name: string;
    }[];
    const rows = users.flatMap(({ id, name }) =>
      skeletonsOf(name).map((skeleton) => ({ id, skeleton })),
    );
    await runner.query(
      'INSERT INTO name_skeletons SELECT * FROM json_to_recordset($1) AS (id uuid, skeleton text)',
      [JSON.stringify(rows)],
    );
  }
}

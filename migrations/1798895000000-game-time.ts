import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

/** Counts vacations and open tables in game time too, so that the wall clock decides no game. */
export class GameTime1798895000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    const [{ credit }] = (await runner.query('SELECT credit FROM heartbeat')) as [
      { credit: number },
    ];
    const inGameTime = (column: string): string =>
      `${column} TYPE double precision USING round(date_part('epoch', ${column}) * 1000) - (${credit})`;

    await runner.query(`
      ALTER TABLE users ALTER ${inGameTime('away_until')};
      ALTER TABLE games ALTER ${inGameTime('expires_at')};
      ALTER TABLE heartbeat RENAME beat_at TO proven_time;
      ALTER TABLE heartbeat RENAME credit TO wall_offset;
      ALTER TABLE heartbeat ADD stalls integer NOT NULL DEFAULT 0;
      UPDATE heartbeat SET proven_time = proven_time - wall_offset;

      ALTER TABLE jobs ADD delayed_at timestamptz;

      CREATE TABLE known_devices (
        user_id uuid NOT NULL REFERENCES users,
        digest text NOT NULL,
        used_at timestamptz NOT NULL,
        PRIMARY KEY (user_id, digest)
      );
    `);
  }
}

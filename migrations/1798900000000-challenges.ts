import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

/** Seats that invitations keep, and games that were called off. Ratings have a new model. */
export class Challenges1798900000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE games ADD held uuid[] NOT NULL DEFAULT '{}';
      UPDATE games g SET held = ARRAY(
        SELECT user_id FROM invitations WHERE game_id = g.id AND inviter_id = g.creator_id AND NOT declined
        EXCEPT SELECT user_id FROM players WHERE game_id = g.id
      ) WHERE expires_at IS NOT NULL;

      CREATE TABLE call_offs (game_id uuid PRIMARY KEY REFERENCES games, user_id uuid NOT NULL);
      CREATE INDEX ON call_offs (user_id);
      INSERT INTO call_offs
        SELECT e.game_id, user_id FROM events e
        JOIN games g ON g.id = e.game_id AND origin = 'table'
        JOIN players p ON p.game_id = e.game_id AND seat = (data ->> 'seat')::integer
        WHERE e.version <= 10 AND data -> 'ending' ->> 'reason' = 'aborted' AND user_id IS NOT NULL;

      CREATE INDEX ON ratings (mu, user_id);
      INSERT INTO jobs (id, kind, user_id, data, due_at, attempts)
        SELECT gen_random_uuid(), 'remake-ratings', '00000000-0000-0000-0000-000000000000', '{}', now(), 0
        WHERE EXISTS (SELECT FROM rated_games);
    `);
  }
}

import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

/** What a short visit needs to know: unread chat, games that have just ended, and who is invited. */
export class Visits1798898000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE read_marks (
        user_id uuid NOT NULL REFERENCES users,
        game_id uuid NOT NULL REFERENCES games,
        message_id integer NOT NULL,
        PRIMARY KEY (user_id, game_id)
      );
      -- Nobody knows what was read until now, and years of old chat must not come up as new.
      INSERT INTO read_marks
        SELECT user_id, game_id, max(m.id)
        FROM messages m JOIN players USING (game_id) JOIN users u ON u.id = user_id
        WHERE u.name IS NOT NULL GROUP BY user_id, game_id;

      ALTER TABLE invitations ADD dropped boolean NOT NULL DEFAULT false;

      ALTER TABLE games ADD rematch_of uuid;
      UPDATE games SET rematch_of = old.id FROM games old WHERE old.rematch_id = games.id;

      ALTER TABLE listings ADD ended_at timestamptz;
      UPDATE listings l SET ended_at =
        (SELECT at FROM events WHERE game_id = l.game_id ORDER BY version DESC LIMIT 1)
        WHERE status IN ('finished', 'aborted');
      CREATE INDEX ON listings (viewer_id, ended_at, game_id) WHERE ended_at IS NOT NULL;

      ALTER TABLE results ADD leave_reason text;
      UPDATE results r SET leave_reason = data ->> 'reason' FROM events e
        WHERE e.game_id = r.game_id AND data ->> 'type' = 'left' AND (data ->> 'seat')::integer = r.seat;
    `);
  }
}

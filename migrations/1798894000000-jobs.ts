import type { QueryRunner } from 'typeorm';
import { ForwardOnly } from './forward-only.js';

/** Moves all waiting work into one table, and gives each game one revision. */
export class Jobs1798894000000 extends ForwardOnly {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE jobs (
        id uuid PRIMARY KEY,
        kind text NOT NULL,
        user_id uuid NOT NULL,
        data json NOT NULL,
        due_at timestamptz NOT NULL,
        attempts smallint NOT NULL
      );
      CREATE INDEX ON jobs (kind, user_id, due_at, id);

      INSERT INTO jobs
      SELECT coalesce(id, gen_random_uuid()), kind,
        coalesce(user_id, '00000000-0000-0000-0000-000000000000'), data, since, 0
      FROM (
        SELECT d.id, CASE WHEN c.type IN ('push', 'webhook') THEN 'http-call' ELSE 'mail' END,
          c.user_id, '{}'::json, timestamptz 'epoch'
        FROM deliveries d LEFT JOIN channels c ON c.id = d.channel_id WHERE d.status = 'pending'
        UNION ALL
        SELECT NULL, 'notice', user_id,
          json_build_object('kind', kind, 'gameId', game_id, 'version', version), 'epoch'
        FROM outbox
        UNION ALL
        SELECT NULL, 'bot-search', creator_id, json_build_object('gameId', game_id), 'epoch'
        FROM clocks JOIN games ON id = game_id WHERE mover_id IS NULL
        UNION ALL
        SELECT NULL, 'review', creator_id, json_build_object('gameId', game_id), 'epoch'
        FROM reviews JOIN games ON id = game_id WHERE waiting_since IS NOT NULL
        UNION ALL
        SELECT NULL, 'figures', NULL, json_build_object('gameId', game_id), 'epoch' FROM untallied
        UNION ALL
        SELECT NULL, 'rating', NULL, json_build_object('gameId', game_id, 'endedAt', ended_at), 'epoch'
        FROM rated_games WHERE sequence IS NULL
        UNION ALL
        SELECT NULL, 'departure', user_id, '{}', 'epoch' FROM departures
      ) AS waiting (id, kind, user_id, data, since);

      DROP TABLE outbox, untallied, departures;
      ALTER TABLE reviews DROP waiting_since, DROP leased_until;
      DELETE FROM rated_games WHERE sequence IS NULL;
      DROP INDEX rated_games_ended_at_game_id_idx;
      ALTER TABLE rated_games ALTER sequence SET NOT NULL;

      CREATE TABLE revisions (game_id uuid PRIMARY KEY, revision integer NOT NULL);
      INSERT INTO revisions SELECT id, 1 FROM games;
      ALTER TABLE clocks DROP revision, DROP leased_until;
      DROP TRIGGER counted ON users;
      DROP TRIGGER counted ON tokens;
      DROP FUNCTION count_user_change;
      ALTER TABLE heartbeat DROP user_changes;

      CREATE INDEX ON players (user_id);
      CREATE INDEX ON games (creator_id) WHERE origin = 'import';

      ALTER TABLE listings RENAME shelf TO viewer_id;
      ALTER TABLE archive RENAME shelf TO viewer_id;
      ALTER TABLE figures RENAME shelf TO viewer_id;
      ALTER TABLE meetings RENAME shelf TO viewer_id;
      ALTER INDEX listings_shelf_game_id_idx RENAME TO listings_viewer_id_game_id_idx;
      ALTER INDEX listings_shelf_status_game_id_idx RENAME TO listings_viewer_id_status_game_id_idx;
      ALTER INDEX archive_shelf_variant_ended_at_game_id_idx
        RENAME TO archive_viewer_id_variant_ended_at_game_id_idx;
    `);
  }
}

import { NOBODY } from '../../src/platform/jobs/job.entity.js';
import type { Cluster } from './cluster.js';

const USERS = 2000;

/**
 * Copies a game `count` times in SQL, among 1,000 groups of made-up users, since playing that many
 * through the API would take most of a run. Each copy is a second older than the last. The user
 * `keeper` stays in every copy.
 */
export async function copyGame(
  { sql }: Pick<Cluster, 'sql'>,
  gameId: string,
  count: number,
  keeper?: string,
): Promise<void> {
  const id = sql.escapeLiteral(gameId);
  const { rows: people } = await sql.query<{ id: string }>(
    `SELECT user_id AS id FROM players WHERE game_id = ${id} AND user_id IS NOT NULL ORDER BY id`,
  );
  const standIns = people.map(({ id }, n) => {
    const standIn = id === keeper ? `'${id}'` : `md5('user ' || (party * 2 + ${n}) % ${USERS})`;
    return `WHEN '${id}' THEN ${standIn}::uuid`;
  });
  const user = (column: string): string =>
    `CASE ${column} ${standIns.join(' ')} ELSE ${column} END`;
  const recast = (column: string): string => `'${column}', ${user(column)}`;
  const copyOf = (table: string, changes: string, key = 'game_id'): string => `
    INSERT INTO ${table} SELECT copied.* FROM copies, ${table} original,
      jsonb_populate_record(original, jsonb_build_object('${key}', copy, ${changes})) copied
    WHERE original.${key} = ${id}`;
  await sql.query(`
    SET LOCAL session_replication_role = replica; -- The original has passed every trigger.
    INSERT INTO users (id, name, name_key, created_at)
    SELECT md5('user ' || n)::uuid, 'user ' || n, 'user ' || n, now() FROM generate_series(0, ${USERS - 1}) n
    ON CONFLICT DO NOTHING;
    CREATE TEMPORARY TABLE copies ON COMMIT DROP AS
    SELECT gen_random_uuid() AS copy, n % ${USERS / 2} AS party, n * interval '1 second' AS age FROM generate_series(1, ${count}) n;
    ${copyOf('games', recast('creator_id'), 'id')};
    ${copyOf('players', `'id', gen_random_uuid(), ${recast('user_id')}`)};
    INSERT INTO revisions SELECT copy, 1 FROM copies;
    ${copyOf('listings', `${recast('viewer_id')}, 'ended_at', ended_at - age`)};
    ${copyOf('clocks', recast('mover_id'))};
    ${copyOf('results', recast('user_id'))};
    ${copyOf('archive', `${recast('viewer_id')}, 'ended_at', ended_at - age`)};
    INSERT INTO jobs
      SELECT gen_random_uuid(), kind, '${NOBODY}', json_build_object('gameId', copy, 'endedAt', now() - age), 'epoch', 0
      FROM copies, games, unnest('{figures,rating}'::text[]) kind
      WHERE games.id = ${id} AND (rated OR kind = 'figures') AND EXISTS (SELECT FROM results WHERE game_id = ${id});
    INSERT INTO messages (game_id, author_id, at, text)
    SELECT copy, ${user('author_id')}, at - age, text FROM copies, messages WHERE game_id = ${id};
    INSERT INTO events (game_id, version, at, format, data)
    SELECT copy, version, at - age, format, data FROM copies, events WHERE game_id = ${id} ORDER BY copy, version`);
}

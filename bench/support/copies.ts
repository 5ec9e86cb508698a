import type { Cluster } from './cluster.js';

/**
 * Copies a game `count` times in SQL, among 1,000 groups of made-up users, since playing that many
 * through the API would take most of a run. Each copy is a second older than the last.
 */
export async function copyGame({ sql }: Cluster, gameId: string, count: number): Promise<void> {
  const id = sql.escapeLiteral(gameId);
  const copyOf = (table: string, changes: string, key = 'game_id'): string => `
    INSERT INTO ${table} SELECT (jsonb_populate_record(original, jsonb_build_object(${changes}))).*
    FROM copies, ${table} original WHERE original.${key} = ${id}`;
  const userAt = (seat: string): string => `md5('user ' || ((party * 2 + ${seat}) % 2000))::uuid`;
  const seatOf = (user: string): string =>
    `(SELECT seat FROM players WHERE game_id = ${id} AND user_id = original.${user})`;
  const shelf = `coalesce(${userAt(seatOf('shelf'))}, shelf)`;
  await sql.query(`
    INSERT INTO users (id, name, name_key, created_at)
    SELECT md5('user ' || n)::uuid, 'user ' || n, 'user ' || n, now() FROM generate_series(0, 1999) n
    ON CONFLICT DO NOTHING;
    CREATE TEMPORARY TABLE copies ON COMMIT DROP AS
    SELECT gen_random_uuid() AS copy, n % 1000 AS party, n * interval '1 second' AS age FROM generate_series(1, ${count}) n;
    ${copyOf('games', `'id', copy`, 'id')};
    ${copyOf('players', `'id', gen_random_uuid(), 'game_id', copy, 'user_id', ${userAt('seat')}`)};
    ${copyOf('listings', `'game_id', copy, 'shelf', ${shelf}`)};
    ${copyOf('clocks', `'game_id', copy, 'mover_id', ${userAt(seatOf('mover_id'))}`)};
    ${copyOf('results', `'game_id', copy, 'user_id', ${userAt('seat')}`)};
    ${copyOf('archive', `'game_id', copy, 'shelf', ${shelf}, 'ended_at', ended_at - age`)};
    ${copyOf('rated_games', `'game_id', copy, 'sequence', null, 'ended_at', ended_at - age`)};
    INSERT INTO events (game_id, version, at, format, data)
    SELECT copy, version, at - age, format, data FROM copies, events WHERE game_id = ${id} ORDER BY copy, version`);
  await sql.query('VACUUM ANALYZE');
}

import { setTimeout as sleep } from 'node:timers/promises';
import { PROVEN_TIME } from '../src/games/time/clocks.repository.js';
import { type Cluster, throwawayCluster } from './support/cluster.js';
import { Connection } from './support/connection.js';
import { copyGame } from './support/copies.js';

import { runBenchmark } from './support/lifetime.js';
import { startServer } from './support/server.js';
import { signUp } from './support/table.js';

const RUNNING = 100_000;
const DUE_TOGETHER = 10_000;

await runBenchmark(async () => {
  const cluster = await throwawayCluster();
  const connection = new Connection(await startServer(cluster.url));
  const [ada, bo] = [await signUp(connection, 'ada'), await signUp(connection, 'bo')];
  const game = await connection.send<{ id: string; invite: string }>('/v1/games', ada, {
    players: 2,
  });
  await connection.send(`/v1/games/${game.id}/join`, bo, { invite: game.invite });

  await copyGame(cluster, game.id, RUNNING - 1);
  await cluster.sql.query('VACUUM ANALYZE');

  console.log(`One timeout lands after ${await clear(cluster, 1)} s`);
  console.log(
    `${DUE_TOGETHER} that fall due together clear in ${await clear(cluster, DUE_TOGETHER)} s`,
  );
});

/** Seconds from a shared deadline until the last of `count` stand-ins' moves is stored. */
async function clear(cluster: Cluster, count: number): Promise<string> {
  const moves = 'events WHERE version > 1';
  const before = await cluster.count(moves);
  const deadline = Date.now() + 3000;
  await cluster.sql.query(
    `UPDATE clocks SET deadline = $1 - wall_offset, wake_at = $1 - wall_offset
     FROM heartbeat WHERE game_id IN (SELECT game_id FROM clocks LIMIT $2)`,
    [deadline, count],
  );
  const waiting = `(SELECT FROM clocks WHERE wake_at <= ${PROVEN_TIME} + 60000 LIMIT 1) due`;
  while ((await cluster.count(waiting)) > 0) {
    if (Date.now() > deadline + 120_000) throw new Error('The deadlines did not clear.');
    await sleep(20);
  }
  const seconds = (Date.now() - deadline) / 1000;
  const stored = (await cluster.count(moves)) - before;
  if (stored !== count) throw new Error(`${count} deadlines gave ${stored} moves.`);
  return seconds.toFixed(1);
}

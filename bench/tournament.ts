// npm run bench:tournament
// Pairing, dealing and reading a tournament of the largest size, while a bystander reads a game.

import { setTimeout as sleep } from 'node:timers/promises';
import { pair } from '../src/tournaments/pairing/pair.js';
import { throwawayCluster } from './support/cluster.js';
import { Connection } from './support/connection.js';
import { medianAndSpread, percentile } from './support/figures.js';
import { runBenchmark } from './support/lifetime.js';
import { startServer } from './support/server.js';
import { dealTable, signUp } from './support/table.js';
import { until } from './support/until.js';

const ENTRANTS = 1000;
const ROUNDS = 5;

await runBenchmark(async () => {
  for (const tableSize of [2, 4]) {
    const points = Array.from({ length: ENTRANTS }, (_, player) => (player % 13) / 3);
    const task = { players: ENTRANTS, tableSize, seed: 1 };
    const past = pair({ ...task, rounds: 4 });
    const league = await msOf(() => pair({ ...task, rounds: 10 }));
    const swiss = await msOf(() => pair({ ...task, rounds: 1, past, points }));
    console.log(
      `Tables of ${tableSize}: ten league rounds are paired in ${league.toFixed(0)} ms, a swiss round in ${swiss.toFixed(0)} ms`,
    );
  }

  const cluster = await throwawayCluster();
  const url = await startServer(cluster.url);
  const [connection, aside] = [new Connection(url), new Connection(url)];
  const tokens: string[] = [];
  while (tokens.length < ENTRANTS) tokens.push(await signUp(connection, `user ${tokens.length}`));
  const [organiser = ''] = tokens;
  const { path: watched } = await dealTable(connection, tokens.slice(0, 2));

  for (const wish of [
    { format: 'swiss', tableSize: 2 },
    { format: 'swiss', tableSize: 4 },
    { format: 'league', tableSize: 4 },
  ]) {
    const body = { name: 'Open', rounds: ROUNDS, visibility: 'public', ...wish };
    const path = `/v1/tournaments/${(await connection.send<{ id: string }>('/v1/tournaments', organiser, body)).id}`;
    for (const token of tokens) await connection.send(`${path}/join`, token, {});

    const waits: number[] = [];
    const started = { ms: 0 };
    const starting = msOf(() => connection.send(`${path}/start`, organiser, {})).then(
      (ms) => (started.ms = ms),
    );
    while (started.ms === 0) {
      waits.push(await msOf(() => aside.send(watched, organiser)));
      await sleep(5);
    }
    await starting;
    const games = await cluster.count(
      `pairings WHERE status = 'dealt' AND tournament_id = '${path.slice(-36)}'`,
    );
    console.log(
      `${wish.format} at tables of ${wish.tableSize}: ${games} games are paired and dealt in ${started.ms.toFixed(0)} ms; a bystander waits ${percentile(waits, 0.5).toFixed(0)} ms at the median, and ${Math.max(...waits).toFixed(0)} ms at most`,
    );
    if (wish.format !== 'league') continue;

    // Resigning is the quickest way to a result in every game.
    const { rows } = await cluster.sql.query<{ id: string; name: string }>(
      `SELECT game_id AS id, name FROM pairings JOIN players USING (game_id) JOIN users u ON u.id = user_id WHERE tournament_id = $1 AND seat > 0`,
      [path.slice(-36)],
    );
    for (const { id, name } of rows)
      await connection.send(`/v1/games/${id}/resign`, tokens[Number(name.slice(5))] ?? '', {});
    await until(async () => (await cluster.count(`jobs WHERE kind = 'tournament'`)) === 0);
    const reads = [];
    while (reads.length < 50)
      reads.push(await msOf(() => connection.send(`${path}/standings?limit=50`, organiser)));
    console.log(`A page of 50 standings, after ${games} games: ${medianAndSpread(reads, 1)} ms`);
  }
});

async function msOf(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type Cluster, throwawayCluster } from './support/cluster.js';
import { Connection } from './support/connection.js';
import { copyGame } from './support/copies.js';
import { medianMs } from './support/figures.js';
import { runBenchmark } from './support/lifetime.js';
import { MAIN, startServer } from './support/server.js';
import { dealTable, playOut, signUp } from './support/table.js';

const SIZES = [2, 3, 4, 5];
const PAGES = {
  'archive, first page': '/v1/archive',
  'archive, by size and rules': '/v1/archive?size=4&claim=more-than',
  'archive, rules that nobody played': '/v1/archive?finalRound=true',
  'archive, by date': `/v1/archive?before=${new Date(Date.now() - 1_000_000).toISOString()}`,
  'archive, 10 of a player': '/v1/archive?player=user%20100&limit=10',
  'archive, 10 against an opponent': '/v1/archive?player=user%20100&opponent=user%20101&limit=10',
  leaderboard: '/v1/leaderboard',
  "a player's figures": '/v1/users/user%20100/figures',
  "a player's opponents": '/v1/users/user%20100/opponents',
};
const TELL_PEAK = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

await runBenchmark(async () => {
  const cluster = await throwawayCluster();
  const connection = new Connection(await startServer(cluster.url));
  const tokens: string[] = [];
  for (const name of ['ada', 'bo', 'cy', 'di', 'ed']) tokens.push(await signUp(connection, name));

  const originals: string[] = [];
  for (const size of SIZES) {
    const table = await dealTable(connection, tokens.slice(0, size), { rated: true });
    await playOut(connection, table, (request) => request());
    originals.push(table.path.replace('/v1/games/', ''));
    const ms = await medianMs(() => connection.send(`${table.path}/replay`, null));
    console.log(`A whole replay, ${size} players and ${table.position.turn - 1} turns: ${ms} ms`);
  }

  for (const games of [10_000, 100_000]) {
    const each = (games - (await cluster.count('games'))) / originals.length;
    for (const id of originals) await copyGame(cluster, id, each);
    await untilRated(cluster);
    console.log(`${games} finished games, ${await cluster.count('events')} events`);
    for (const [name, path] of Object.entries(PAGES)) {
      console.log(`  ${name}: ${await medianMs(() => connection.send(path, null))} ms`);
    }
    console.log(`  audit: ${await timeAudit(cluster, games)}`);
  }
});

async function untilRated(cluster: Cluster): Promise<void> {
  const deadline = Date.now() + 120_000;
  while ((await cluster.count('rated_games WHERE sequence IS NULL')) > 0) {
    if (Date.now() > deadline) throw new Error('The games were not rated.');
    await sleep(200);
  }
  await cluster.sql.query('VACUUM ANALYZE');
}

/** The whole command, its start included. A fault ends the benchmark. */
async function timeAudit({ url }: Cluster, games: number): Promise<string> {
  const started = performance.now();
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', TELL_PEAK, MAIN, 'audit'],
    {
      env: { ...process.env, DATABASE_URL: url },
      timeout: 300_000,
    },
  );
  const perSecond = games / ((performance.now() - started) / 1000);
  const megabytes = Number(stdout.trim().split('\n').at(-1)) / 1024;
  return `${perSecond.toFixed(0)} games a second, peak memory ${megabytes.toFixed(0)} MB`;
}

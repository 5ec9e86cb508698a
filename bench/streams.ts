import { get, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { throwawayCluster } from './support/cluster.js';
import { Connection } from './support/connection.js';
import { percentile } from './support/figures.js';
import { atEnd, runBenchmark } from './support/lifetime.js';
import { startServer, startWeighedServer } from './support/server.js';
import { dealTable, playMove, signUp, type Table } from './support/table.js';

const GAMES = 1000;
const USERS = 100;
const READERS_A_GAME = 5;
const MOVES_A_SECOND = 100;
const SECONDS = 20;

await runBenchmark(async () => {
  const cluster = await throwawayCluster();
  const connection = new Connection(await startServer(cluster.url));
  const second = await startWeighedServer(cluster.url);
  const tokens: string[] = [];
  while (tokens.length < USERS) tokens.push(await signUp(connection, `user ${tokens.length}`));
  const usersAt = (game: number, count: number): string[] =>
    Array.from({ length: count }, (_, n) => tokens[(game + n) % USERS] ?? '');
  const tables: Table[] = [];
  while (tables.length < GAMES) tables.push(await dealTable(connection, usersAt(tables.length, 2)));

  const sentAt = new Map<Table, number>();
  const delays: number[] = [];
  const before = await second.weigh();
  for (const [game, table] of tables.entries()) {
    const url = `${second.url}${table.path}/stream?after=1`;
    const streams = await Promise.all(
      usersAt(game, READERS_A_GAME).map((token) => open(url, token)),
    );
    for (const stream of streams) {
      stream.on('data', (text: string) => {
        if (text.includes('data:')) delays.push(performance.now() - (sentAt.get(table) ?? NaN));
      });
    }
  }

  const moves = MOVES_A_SECOND * SECONDS;
  const started = performance.now();
  for (let n = 0; n < moves; n++) {
    await sleep(Math.max(0, started + (n * 1000) / MOVES_A_SECOND - performance.now()));
    const table = tables[n % GAMES];
    if (!table) continue;
    sentAt.set(table, performance.now());
    await playMove(connection, table, (request) => request());
  }
  await sleep(1000);
  if (delays.length !== moves * READERS_A_GAME) {
    throw new Error(`${delays.length} of ${moves * READERS_A_GAME} events were delivered.`);
  }

  const after = await second.weigh();
  const each = (key: 'rss' | 'heapUsed'): string =>
    ((after[key] - before[key]) / 1000 / (GAMES * READERS_A_GAME)).toFixed(1);
  const delay = (share: number): string => percentile(delays, share).toFixed(1);
  console.log(
    `${GAMES * READERS_A_GAME} streams, ${MOVES_A_SECOND} moves a second on another server`,
  );
  console.log(
    `A stream: ${each('rss')} KB of resident memory, of which heap ${each('heapUsed')} KB`,
  );
  console.log(
    `From sending a move to its delivery: median ${delay(0.5)} ms, p99 ${delay(0.99)} ms`,
  );
});

function open(url: string, token: string): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const options = { agent: false, headers: { authorization: `Bearer ${token}` } };
    const request = get(url, options, (stream) => resolve(stream.setEncoding('utf8')));
    request.on('error', reject);
    atEnd(() => Promise.resolve(request.destroy()));
  });
}

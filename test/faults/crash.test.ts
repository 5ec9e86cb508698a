import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/engine/index.js';
import { openEmbeddedDatabase } from '../../src/platform/embedded/embedded-database.js';
import { eventually, postgresPid } from '../hosting/data-dir.js';
import { connect, ok } from '../support/api.js';
import { query } from '../support/database.js';
import { nextMove, playTurn, playTurns, signUpMany, startGame } from '../support/play.js';
import { serve } from '../support/process.js';

// The seed fixes after how many moves each kill comes. The deals are the server's own.
const SEED = Number(process.env.CRASH_SEED ?? 5);
const OUTAGE = /got 503|ECONNREFUSED|ECONNRESET|EPIPE|socket hang up|aborted/;

const site = { api: undefined };
let dataDir, server, people;

async function start() {
  server = await serve({ DATA_DIR: dataDir, RATE_LIMIT: 'off' });
  site.api = await connect(server.url);
}

async function killServer() {
  // Its port is free from now on, so nothing more may be sent there.
  site.api = { as: () => new Proxy({}, { get: () => () => Promise.reject(new Error('aborted')) }) };
  await server.kill();
  await start();
}

async function killPostgres() {
  const pid = postgresPid(dataDir);
  process.kill(pid, 'SIGKILL');
  await eventually(async () => {
    expect(postgresPid(dataDir)).not.toBe(pid);
    await ok(site.api.get('/health/ready'));
  });
}

/** Tries again through an outage, as a client should. Any other failure is a fault. */
async function patiently(attempt) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!OUTAGE.test(`${error.code} ${error.message}`) || Date.now() > deadline) throw error;
      await sleep(25);
    }
  }
}

async function sql(text, parameters) {
  const database = await openEmbeddedDatabase({ dataDir, postgresBin: process.env.POSTGRES_BIN });
  return query(database.url, text, parameters).finally(() => database.stop());
}

beforeAll(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'goat-crash-'));
  await start();
  people = await signUpMany(site, 4);
});

afterAll(async () => {
  await server?.stop();
  await rm(dataDir, { recursive: true, force: true });
});

test('kill -9 of the server or of PostgreSQL loses and doubles no acknowledged move', async () => {
  const games = [];
  let moves = 0;
  let killing = true;

  async function playGames(players) {
    while (killing) {
      const table = await patiently(() => startGame(people.slice(0, players)));
      const acknowledged = [];
      games.push({ table, acknowledged });
      while (acknowledged.at(-1)?.game.status !== 'finished') {
        const { mover, move } = await patiently(() => nextMove(table));
        const game = await patiently(() => ok(mover.post(`${table.path}/moves`, move)));
        acknowledged.push({ move, game });
        moves++;
      }
    }
  }

  async function killAtRandom() {
    const random = seededRandom(SEED);
    for (const kill of [killServer, killPostgres, killServer, killPostgres]) {
      const due = moves + 3 + random(15);
      while (killing && moves < due) await sleep(1);
      if (killing) await kill();
    }
  }

  const runs = [killAtRandom(), ...[2, 2, 3, 4].map(playGames)];
  const ends = await Promise.allSettled(runs.map((run) => run.finally(() => (killing = false))));
  expect(ends.filter(({ status }) => status === 'rejected')).toEqual([]);

  for (const { table, acknowledged } of games) {
    // A lost move would have been played, and acknowledged, a second time.
    expect(acknowledged.map(({ move }) => move.turn)).toEqual(acknowledged.map((_, n) => n + 1));
    const record = await ok(table.creator.get(`${table.path}/record`));
    expect(record.moves.map(plain)).toEqual(acknowledged.map(({ move }) => plain(move)));
    expect(record.scores).toEqual(acknowledged.at(-1).game.result.map(({ score }) => score));
  }
});

function plain({ play, claim, take, discard }) {
  return [play.toSorted(), claim ?? null, take.toSorted(), (discard ?? []).toSorted()];
}

test('the second deck is the same after a restart', async () => {
  let table, game;
  // A game whose discard pile is too small ends at the reshuffle.
  while (game?.status !== 'playing') {
    table = await startGame(people.slice(0, 3));
    do ({ game } = await playTurn(table));
    while (game.position.pass === 1);
  }
  const [{ deck }] = await sql(
    `SELECT data->'reshuffle' AS deck FROM events WHERE game_id = $1 AND version = $2`,
    [table.id, game.version],
  );

  await killServer();

  // A slow restart is an outage, which moves the deadline.
  expect(await ok(table.seats[game.you].get(table.path))).toEqual({
    ...game,
    deadline: expect.any(String),
  });
  await playTurns(table);
  const later = await ok(table.creator.get(`${table.path}/events?after=${game.version}`));
  expect(later.items.flatMap(({ turnedUp }) => turnedUp)).toEqual(
    deck.slice(-game.position.deckCount),
  );
  expect((await ok(table.creator.get(`${table.path}/record`))).shuffles[1]).toEqual(deck);
});

import { createReadStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Log } from '../../src/platform/log.js';
import { readSettings } from '../../src/platform/settings.js';
import { startServer } from '../../src/server.js';
import { hurry, useReceiver } from '../notifications/receivers.js';
import { connect, ok } from '../support/api.js';
import { freshDatabase, query } from '../support/database.js';
import { playTurn, playTurns, signUpMany, startGame } from '../support/play.js';
import { run, serve } from '../support/process.js';
import { TestTime } from '../support/site.js';
import { until } from '../support/until.js';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'goat-test-'));
const env = { RATE_LIMIT: 'off', NOTICE_ALLOW_HOSTS: '127.0.0.1' };
const DAY_MS = 24 * 60 * 60 * 1000;
const receiver = useReceiver();
let oldServer, newServer;

afterAll(async () => {
  await Promise.all([oldServer?.stop(), newServer?.close()]);
  rmSync(DATA_DIR, { recursive: true });
});

async function succeeds({ exited, output }) {
  expect([await exited, output()]).toEqual([0, expect.any(String)]);
  return output();
}

/** A database whose owner is no superuser, as a hosting company gives. */
async function rentedDatabase() {
  const url = new URL(await freshDatabase());
  const name = url.pathname.slice(1);
  await query(url.href, `CREATE ROLE ${name} LOGIN; ALTER DATABASE ${name} OWNER TO ${name}`);
  url.username = name;
  return url.href;
}

test('games move from the embedded database, under load, into an outside one ten days later', async () => {
  oldServer = await serve({ ...env, DATA_DIR });
  const site = { api: await connect(oldServer.url) };
  const people = await signUpMany(site, 2);
  const endpoint = receiver.endpoint([503]);
  await ok(people[0].post('/v1/me/webhooks', { url: endpoint.url, kinds: ['invited'] }));
  const open = await ok(people[1].post('/v1/games', { players: 2 }));
  await ok(people[1].post(`/v1/games/${open.id}/invitations`, { name: people[0].name }));
  const quiet = await startGame(people, { turnSeconds: 3600 });
  await playTurns(quiet, 2);
  const said = await ok(people[0].post(`${quiet.path}/chat`, { text: '山羊 \\.\n\\N' }));
  await until(() => endpoint.calls.length > 0);

  let moves = 0;
  let busy = true;
  const load = [1, 2, 3].map(async () => {
    for (let table; busy; moves++) {
      table ??= await startGame(people, { rated: true, visibility: 'public' });
      if ((await playTurn(table)).game.status === 'finished') table = undefined;
    }
  });
  await until(() => moves >= 5);
  const movesBefore = moves;
  const file = join(DATA_DIR, 'goats.gz');
  await succeeds(run(['backup', file], { DATA_DIR })).finally(() => (busy = false));
  expect(moves).toBeGreaterThan(movesBefore);
  await Promise.all(load);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await oldServer.stop()).toBe(0);

  const DATABASE_URL = await rentedDatabase();
  const sql = (text) => query(DATABASE_URL, text);
  const restore = run(['restore', '-'], { DATABASE_URL });
  createReadStream(file).pipe(restore.child.stdin);
  expect(await succeeds(restore)).toMatch(/^Restored \d+ games and 2 users/);
  const [{ turns }] = await sql('SELECT count(*)::int AS turns FROM events WHERE version > 1');
  expect(turns).toBeGreaterThanOrEqual(movesBefore + 2);

  expect(await succeeds(run(['audit'], { DATABASE_URL }))).toMatch(/: 0 faults/);

  const time = new TestTime();
  time.at = new Date(Date.now() + 10 * DAY_MS);
  const callsBefore = endpoint.calls.length;
  endpoint.answer = [204];
  const settings = readSettings({ ...env, PORT: '0' });
  newServer = await startServer(settings, DATABASE_URL, time, new Log('silent'));
  site.api = await connect(newServer.url);

  // The mover has as long as they had.
  await until(
    async () =>
      (await sql('SELECT proven_time + wall_offset AS at FROM heartbeat'))[0].at === +time.at,
  );
  const game = await quiet.read();
  expect(game.version).toBe(3);
  expect(Date.parse(game.deadline) - +time.at).toBeGreaterThan(3500_000);

  await until(() => hurry({ sql }).then(() => endpoint.calls.length > callsBefore));
  expect(new Set(endpoint.calls.map(({ headers }) => headers['webhook-id'])).size).toBe(1);

  const reply = await ok(people[1].post(`${quiet.path}/chat`, { text: 'baa' }));
  const { items } = await ok(people[0].get(`${quiet.path}/chat`));
  expect(items).toEqual(expect.arrayContaining([said, reply]));
  expect((await playTurns(quiet)).at(-1).game.status).toBe('finished');
});

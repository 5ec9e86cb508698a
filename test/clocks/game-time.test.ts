import { DataSource } from 'typeorm';
import { EventLog } from '../../src/event-log/event-log.repository.js';
import { LobbyService } from '../../src/lobby/lobby.service.js';
import { StorageWatch } from '../../src/platform/database/storage-watch.js';
import { ok, outcome } from '../support/api.js';
import { nextMove, playTurn, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { DAY, HOUR, settle, tick } from '../support/time.js';
import { until } from '../support/until.js';

const site = useSite({ servers: 2 });
beforeEach(async () => {
  // An earlier test's timeout could be under way while the time leaps, and would seem to have hung.
  await site.sql('DELETE FROM clocks');
  await settle(site);
  await until(() => site.apps().every((app) => !app.get(StorageWatch).isFailing));
  await tick(site, 3);
});

const newGame = async (settings) => startGame(await signUpMany(site, 2), settings);
const secondsLeft = async (table) =>
  (Date.parse((await table.read()).deadline) - site.time.now()) / 1000;

test('two servers count each second once', async () => {
  const table = await newGame({ turnSeconds: 10 });
  await tick(site, 9);
  await settle(site);
  expect([await secondsLeft(table), (await table.read()).version]).toEqual([1, 1]);
  await tick(site, 1);
  await settle(site);
  expect((await table.read()).version).toBe(2);
});

describe.each([
  ['30 days fast', 30 * DAY],
  ['30 days slow', -30 * DAY],
  ['two hours slow', -2 * HOUR],
])('a wall clock that is %s', (_, errorSeconds) => {
  afterEach(() => void (site.time.error = 0));

  test('for a moment costs no turn, no open table and no vacation', async () => {
    const [ada, bo] = await signUpMany(site, 2);
    const open = () => ok(ada.post('/v1/games', { players: 2 }));
    const rated = await newGame({ turnSeconds: HOUR, visibility: 'public', rated: true });
    const slow = await newGame({ turnSeconds: DAY });
    await ok(slow.seats[1].put('/v1/me/vacation', { days: 2 }));
    const openBefore = await open();

    site.logged.length = 0;
    site.time.error = errorSeconds * 1000;
    await playTurn(rated);
    await tick(site, 3);
    await playTurn(slow);
    const dealtMeanwhile = await startGame([ada, bo], { turnSeconds: HOUR, visibility: 'public' });
    const openedMeanwhile = await open();
    await site.app().get(LobbyService).expire();
    await settle(site);
    site.time.error = 0;
    await tick(site, 1);
    await site.app().get(LobbyService).expire();
    await settle(site);

    expect([await secondsLeft(rated), await secondsLeft(dealtMeanwhile)]).toEqual([
      HOUR - 4,
      HOUR - 1,
    ]);
    expect(await secondsLeft(slow)).toBe(3 * DAY - 4);
    for (const { id } of [openBefore, openedMeanwhile]) {
      expect((await ok(ada.get(`/v1/games/${id}`))).status).toBe('open');
    }
    const jumps = new Set(site.logged.map((line) => JSON.parse(line).seconds));
    expect(jumps).toEqual(new Set([errorSeconds, -errorSeconds]));
  });

  test('for good, and through a restart, lets the clocks run on as they were', async () => {
    const table = await newGame({ turnSeconds: 5 });
    site.time.error = errorSeconds * 1000;
    await site.restart();
    await tick(site, 3);
    await settle(site);
    expect((await table.read()).version).toBe(1);
    // A server that has just started counts nothing until its second beat.
    await tick(site, 5);
    await settle(site);
    expect((await table.read()).version).toBe(2);
  });
});

test.each([
  ['a full disk', 'disk_full', 503],
  ['a read-only database', 'read_only_sql_transaction', 503],
  ['a fault of any other kind', 'raise_exception', 500],
])(
  "%s stops every server's clocks until a move can be stored again",
  async (_, errcode, status) => {
    const table = await newGame({ turnSeconds: 10 });
    const { mover, move } = await nextMove(table);
    await site.sql(`
    CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ${errcode}; END';
    CREATE TRIGGER fail BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION fail()`);
    const refused = await fetch(`${site.api.url}${table.path}/moves`, {
      method: 'POST',
      headers: { authorization: `Bearer ${mover.token}`, 'content-type': 'application/json' },
      body: JSON.stringify(move),
    });
    await tick(site, 30);
    const ready = () => outcome(site.api.get('/health/ready'));
    expect([refused.status, await ready()]).toEqual([status, '503 unavailable']);
    expect(site.logged.join()).toContain('the clocks stand still');

    // Nobody has to move for the server to find out.
    await site.sql('DROP FUNCTION fail CASCADE');
    await until(async () => (await ready()) === '200');
    await settle(site);
    expect([(await table.read()).version, await secondsLeft(table)]).toEqual([1, 10]);
    await tick(site, 5);
    expect(await secondsLeft(table)).toBeLessThan(10);
    expect((await ok(mover.post(`${table.path}/moves`, move))).version).toBe(2);
  },
);

test('a game that is too busy stops no clock', async () => {
  const [busy, other] = [await newGame({}), await newGame({ turnSeconds: HOUR })];
  const { mover, move } = await nextMove(busy);
  await site
    .app()
    .get(DataSource)
    .transaction(async (transaction) => {
      await site.app().get(EventLog).hold(transaction, [busy.id]);
      expect(await outcome(mover.post(`${busy.path}/moves`, move))).toBe('503 unavailable');
    });
  await tick(site, 5);
  expect([site.app().get(StorageWatch).isFailing, await secondsLeft(other)]).toEqual([
    false,
    HOUR - 5,
  ]);
});

test('a job that was put off while the database was a month ahead is not put off by a month', async () => {
  await site.sql(`INSERT INTO jobs (id, kind, user_id, data, attempts, delayed_at, due_at) VALUES
    (gen_random_uuid(), 'late', gen_random_uuid(), '{}', 0, now() + '30 days', now() + '30 days 1 minute')`);
  await site.restart();
  const wait = `SELECT date_part('epoch', due_at - now()) AS seconds FROM jobs WHERE kind = 'late'`;
  await until(async () => (await site.sql(wait))[0].seconds <= 60);
  expect((await site.sql(wait))[0].seconds).toBeGreaterThan(30);
});

import { DataSource } from 'typeorm';
import { TimeoutsService } from '../../src/clocks/timeouts.service.js';
import { EventLog } from '../../src/event-log/event-log.repository.js';
import { GameStore } from '../../src/games/index.js';
import { ok, outcome } from '../support/api.js';
import { query } from '../support/database.js';
import { nextMove, playTurn, playTurns, signUpMany, startGame } from '../support/play.js';
import { run } from '../support/process.js';
import { useSite } from '../support/site.js';
import { DAY, elapse, HOUR, later, outage, pass, settle, watchNotices } from '../support/time.js';

const site = useSite({ servers: 2 });
let noticesOf;
beforeAll(async () => {
  noticesOf = await watchNotices(site);
});

const newGame = async (settings, size = 2) => startGame(await signUpMany(site, size), settings);
const eventsOf = async (table) => (await ok(table.creator.get(`${table.path}/events`))).items;

describe('the turn clock', () => {
  test('gives three days by default, and is left alone by a refusal', async () => {
    const table = await newGame();
    const { deadline } = await table.read();
    expect(deadline).toBe(later(site.time.at, 3 * DAY));
    await pass(site, HOUR);
    const { mover, move } = await nextMove(table);
    expect((await mover.post(`${table.path}/moves`, { ...move, take: [] })).status).toBe(422);
    expect((await table.read()).deadline).toBe(deadline);
    expect((await playTurn(table)).game.deadline).toBe(later(site.time.at, 3 * DAY));
    expect((await (await newGame({ turnSeconds: null })).read()).deadline).toBeNull();
  });

  test('reminds once, then has a stand-in play that one turn, once, on two servers', async () => {
    const table = await newGame({ turnSeconds: 4 * HOUR });
    await pass(site, 3 * HOUR);
    await pass(site, HOUR - 1);
    expect((await table.read()).version).toBe(1);

    await elapse(site, 1);
    await Promise.all([settle(site), settle(site), site.app().get(TimeoutsService).sweep()]);
    expect((await eventsOf(table)).slice(1)).toMatchObject([{ seat: 0, by: 'stand-in' }]);
    expect((await table.read()).deadline).toBe(later(site.time.at, 4 * HOUR));
    expect(await noticesOf(table, table.seats[0])).toEqual([
      'game-started',
      'your-turn',
      'time-running-out',
      'turn-played-for-you',
    ]);
    expect(await noticesOf(table, table.seats[1])).toEqual(['game-started', 'your-turn']);
  });

  test('only an opponent gives more time', async () => {
    const table = await newGame({ turnSeconds: HOUR });
    const give = (who, seconds) => who.post(`${table.path}/more-time`, { seconds });
    expect(await outcome(give(table.seats[0], HOUR))).toBe('403 not-an-opponent');
    expect(await outcome(give(table.seats[1], -5))).toBe('400 invalid-request');
    expect((await ok(give(table.seats[1], HOUR))).deadline).toBe(later(site.time.at, 2 * HOUR));
    await pass(site, 2 * HOUR - 1);
    expect((await table.read()).version).toBe(1);
  });

  test('a timeout that was decided before the deadline moved is decided again', async () => {
    const table = await newGame({ turnSeconds: HOUR });
    const giveTime = () => ok(table.seats[1].post(`${table.path}/more-time`, { seconds: HOUR }));
    const overtaken = site.apps().map((app) => {
      const store = app.get(GameStore);
      const append = store.append.bind(store);
      return jest.spyOn(store, 'append').mockImplementation(async (game, event) => {
        if (game.id === table.id) await giveTime();
        return append(game, event);
      });
    });
    await pass(site, HOUR);
    const decided = overtaken
      .flatMap(({ mock }) => mock.calls)
      .filter(([game]) => game.id === table.id);
    jest.restoreAllMocks();
    expect(decided[0][1]).toMatchObject({ by: 'stand-in' });
    expect((await table.read()).version).toBe(1);
  });

  test('whoever may not give time is refused without touching the game', async () => {
    const table = await newGame({ turnSeconds: HOUR });
    const [stranger] = await signUpMany(site, 1);
    const give = (who) => outcome(who.post(`${table.path}/more-time`, { seconds: 60 }));
    await site
      .app()
      .get(DataSource)
      .transaction(async (transaction) => {
        await site.app().get(EventLog).hold(transaction, [table.id]);
        expect([await give(stranger), await give(table.seats[0])]).toEqual([
          '404 not-found',
          '403 not-an-opponent',
        ]);
      });
  });
});

describe('the inbox', () => {
  test('lists what waits for me, most urgent first, with what I missed', async () => {
    const [ada, bo] = await signUpMany(site, 2);
    const tables = [];
    for (const turnSeconds of [null, 2 * DAY, HOUR]) {
      const table = await startGame([ada, bo], { turnSeconds });
      await playTurns(table, table.seats[0] === ada ? 2 : 3);
      tables.unshift(table);
    }
    const first = await ok(ada.get('/v1/me/inbox?limit=1'));
    expect(first.items).toMatchObject([
      { id: tables[0].id, sinceMyMove: [{ type: 'turn-played', discard: null }] },
    ]);
    await playTurn(tables[0]);
    const rest = await ok(ada.get(`/v1/me/inbox?cursor=${first.nextCursor}`));
    expect(rest.items.map(({ id }) => id)).toEqual([tables[1].id, tables[2].id]);
    expect((await ok(bo.get('/v1/me/inbox'))).items.map(({ id }) => id)).toEqual([tables[0].id]);
  });
});

describe('a vacation', () => {
  test('pauses my slow clocks, shows to others, and refunds what I do not use', async () => {
    const [ada, bo] = await signUpMany(site, 2);
    const waitingFor = async (person, turnSeconds) => {
      const table = await startGame([ada, bo], { turnSeconds });
      if (table.seats[0] !== person) await playTurn(table);
      return table;
    };
    const [slow, quick, next] = [
      await waitingFor(ada, DAY),
      await waitingFor(ada, DAY - 1),
      await waitingFor(bo, DAY),
    ];
    const start = site.time.at;
    expect(await ok(ada.put('/v1/me/vacation', { days: 10 }))).toEqual({
      awayUntil: later(start, 10 * DAY),
      secondsLeft: 20 * DAY,
      daysLeft: 30,
    });
    expect((await slow.read()).deadline).toBe(later(start, 11 * DAY));
    expect((await quick.read()).deadline).toBe(later(start, DAY - 1));
    const { game } = await playTurn(next);
    expect(game.deadline).toBe(later(start, 11 * DAY));
    expect(game.players.find(({ id }) => id === ada.id).awayUntil).toBe(later(start, 10 * DAY));

    await pass(site, 4 * DAY);
    expect(await ok(ada.delete('/v1/me/vacation'))).toEqual({
      awayUntil: null,
      secondsLeft: 26 * DAY,
      daysLeft: 26,
    });
    for (const table of [slow, next])
      expect((await table.read()).deadline).toBe(later(start, 5 * DAY));
    expect(await outcome(ada.put('/v1/me/vacation', { days: 27 }))).toBe('409 vacation-used-up');
  });

  test('booked as the turn passes to me, still counts', async () => {
    for (let round = 0; round < 8; round++) {
      const table = await newGame({ turnSeconds: DAY });
      const { mover, move } = await nextMove(table);
      await Promise.all([
        ok(table.seats[1].on(1).put('/v1/me/vacation', { days: 2 })),
        ok(mover.post(`${table.path}/moves`, move)),
      ]);
      expect((await table.read()).deadline).toBe(later(site.time.at, 3 * DAY));
    }
  });
});

describe('downtime costs nobody a turn', () => {
  test('when the servers stop across a deadline, the time is given back once', async () => {
    const table = await newGame({ turnSeconds: HOUR });
    await pass(site, HOUR / 2);
    await outage(site, 5 * HOUR);
    await site.restart();
    await settle(site);
    expect(await table.read()).toMatchObject({
      version: 1,
      deadline: later(site.time.at, HOUR / 2),
    });
    await pass(site, HOUR / 2);
    expect((await table.read()).version).toBe(2);
  });

  test('nor when the database goes away under running servers', async () => {
    const table = await newGame({ turnSeconds: HOUR });
    const name = new URL(site.databaseUrl).pathname.slice(1);
    const admin = (sql) => query(process.env.TEST_DATABASE_URL, sql);
    await admin(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await admin(
      `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`,
    );
    site.time.at = new Date(later(site.time.at, DAY));
    expect(await outcome(table.creator.get(table.path))).toBe('503 unavailable');
    await admin(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);

    const expected = { version: 1, deadline: later(site.time.at, HOUR) };
    expect(await table.read()).toMatchObject(expected);
    await settle(site);
    expect(await table.read()).toMatchObject(expected);
  });

  test("the host's commands pause, resume and extend every clock", async () => {
    const clocks = async (...args) => {
      const command = run(['clocks', ...args], { DATABASE_URL: site.databaseUrl });
      return `${await command.exited} ${command.output()}`;
    };
    const table = await newGame({ turnSeconds: HOUR });
    expect(await clocks('pause')).toMatch(/^0 The clocks are paused/);
    for (const seconds of [1, DAY]) {
      site.time.at = new Date(later(site.time.at, seconds));
      await settle(site);
    }
    expect(await table.read()).toMatchObject({ version: 1, clocksPaused: true });
    expect(await clocks('resume')).toMatch(/^0 The clocks are running/);
    expect(await clocks('extend', '5')).toMatch(/^1 .*like 90m/);
    expect(await clocks('extend', ' 1H 30m')).toMatch(/^0 /);
    expect((await table.read()).deadline).toBe(later(site.time.at, 2.5 * HOUR));
  });
});

import { ok, outcome } from '../support/api.js';
import { nextMove, playTurn, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { DAY, elapse, HOUR, pass, settle, watchNotices } from '../support/time.js';

const site = useSite({ servers: 2 });
let noticesOf;
beforeAll(async () => {
  noticesOf = await watchNotices(site);
});

const newGame = async (size, settings) => startGame(await signUpMany(site, size), settings);
const resign = (table, seat) => table.seats[seat].post(`${table.path}/resign`);
const lastEvent = async (table) =>
  (await ok(table.creator.get(`${table.path}/events`))).items.at(-1);

test('resigning before my first turn aborts the game, with no result and no record', async () => {
  const table = await newGame(3);
  await playTurn(table);
  expect(await ok(resign(table, 1))).toMatchObject({
    status: 'aborted',
    result: null,
    deadline: null,
  });
  expect(await outcome(resign(table, 1))).toBe('200');
  expect(await outcome(resign(table, 0))).toBe('409 game-over');
  expect(await outcome(table.creator.get(`${table.path}/record`))).toBe('409 game-aborted');
  expect((await ok(table.creator.get('/v1/games?status=aborted'))).items[0].id).toBe(table.id);
});

test('a missed first turn aborts a public game, but not a private one', async () => {
  const tables = [
    await newGame(2, { visibility: 'public', turnSeconds: 5 }),
    await newGame(2, { turnSeconds: 5 }),
  ];
  await pass(site, 5);
  expect([(await tables[0].read()).status, (await tables[1].read()).status]).toEqual([
    'aborted',
    'playing',
  ]);
});

test('a bot plays on for a leaver, who places last, until one contender is left', async () => {
  const table = await newGame(4);
  await playTurns(table, 4);
  const { deadline } = await table.read();
  await pass(site, HOUR);
  expect(await ok(resign(table, 1))).toMatchObject({ status: 'playing', deadline });
  const { move } = await playTurn(table);
  expect((await ok(table.seats[1].get(`${table.path}/options`))).items).toEqual([]);
  await settle(site);
  expect(await lastEvent(table)).toMatchObject({ seat: 1, by: 'bot' });
  expect(await outcome(table.seats[1].post(`${table.path}/moves`, { ...move, turn: 7 }))).toBe(
    '409 already-left',
  );

  await ok(resign(table, 3));
  const { result } = await ok(resign(table, 0));
  expect(result.map(({ place }) => place)).toEqual([2, 4, 1, 3]);
  expect((await lastEvent(table)).ending.reason).toBe('one-contender');
});

test('a game ends when only bots are left', async () => {
  const ada = await signUp(site);
  const { id, you } = await ok(ada.post('/v1/games', { players: 3, bots: ['easy', 'Easy'] }));
  const table = {
    path: `/v1/games/${id}`,
    seats: { [you]: ada },
    creator: ada,
    read: () => ok(ada.get(table.path)),
  };
  await settle(site);
  await playTurn(table);
  const game = await ok(resign(table, you));
  expect(game.result[you].place).toBe(3);
  expect(game.players[(you + 1) % 3]).toMatchObject({ id: null, name: 'easy bot', bot: 'easy' });
  expect((await lastEvent(table)).ending.reason).toBe('no-person');
});

async function missThree(table) {
  await playTurns(table, 2);
  for (let misses = 0; misses < 3; misses++) {
    expect((await table.read()).players[0]).toMatchObject({
      missesInARow: misses,
      removable: false,
    });
    expect(await outcome(remove(table))).toBe('409 not-removable');
    await pass(site, HOUR);
    if ((await table.read()).status === 'playing') await playTurn(table);
  }
}
const remove = (table, by = 1) =>
  table.seats[by].post(`${table.path}/players/${table.seats[0].name}/remove`);

test('three misses in a row forfeit the seat at a public table', async () => {
  const table = await newGame(2, { visibility: 'public', turnSeconds: HOUR });
  await missThree(table);
  expect(await table.read()).toMatchObject({
    status: 'finished',
    players: [{ left: 'forfeited' }, { left: null }],
  });
});

test('among friends they only allow a removal, which one move takes back', async () => {
  const [kept, removed] = [
    await newGame(2, { turnSeconds: 30 * DAY }),
    await newGame(2, { turnSeconds: HOUR }),
  ];
  await missThree(removed);
  expect(await outcome(remove(removed, 0))).toBe('409 not-removable');
  expect(await ok(remove(removed))).toMatchObject({
    status: 'finished',
    players: [{ left: 'removed' }, {}],
  });

  for (let turn = 0; turn < 6; turn++) await pass(site, 30 * DAY);
  expect((await kept.read()).players[0].removable).toBe(true);
  await playTurn(kept);
  expect(await outcome(remove(kept))).toBe('409 not-removable');
});

test('with no clock, a player can be removed after 30 silent days', async () => {
  const table = await newGame(2, { turnSeconds: null });
  await playTurns(table, 2);
  await pass(site, 30 * DAY - 1);
  expect(await outcome(remove(table))).toBe('409 not-removable');
  await pass(site, 1);
  expect((await ok(remove(table))).result[0].place).toBe(2);
});

test('a move, a resignation and a timeout race to one ending, with one notice each', async () => {
  for (let round = 0; round < 3; round++) {
    const table = await newGame(2, { turnSeconds: HOUR, rules: { finalRound: true } });
    while ((await playTurn(table)).game.position.finalTurnsLeft !== 1);
    const { mover, move } = await nextMove(table);
    const other = table.seats.find((each) => each !== mover);
    await elapse(site, HOUR);
    const rivals = [
      () => settle(site),
      () => mover.post(`${table.path}/moves`, move),
      () => other.on(1).post(`${table.path}/resign`),
    ];
    await Promise.all(rivals.map((_, n) => rivals[(n + round) % 3]()));

    const { items } = await ok(mover.get(`${table.path}/events`));
    expect(items.filter(({ ending }) => ending)).toEqual([items.at(-1)]);
    for (const person of table.seats) {
      expect((await noticesOf(table, person)).filter((kind) => kind === 'game-over')).toHaveLength(
        1,
      );
    }
  }
});

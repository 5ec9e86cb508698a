import { ALL_GOATS, CARDS, seededRandom, shuffled } from '../../src/engine/index.js';
import { ok, outcome } from '../support/api.js';
import { moveFrom, nextMove, playTurn, playTurns, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite({ servers: 2 });

test.each([
  [2, {}],
  [3, { finalRound: true }],
  [4, { claim: 'at-least' }],
  [5, { mountains: 'by-players' }],
])('%i people play to the end under %j, and step back through the game', async (size, rules) => {
  const table = await startGame(await signUpMany(site, size), { rules });
  const { creator, path } = table;
  expect(await outcome(creator.get(`${path}/record`))).toBe('409 game-not-over');
  const turns = await playTurns(table);
  const { result, position, version } = await table.read();
  expect(result.map(({ score }) => score)).toEqual(position.seats.map(({ score }) => score));
  expect(position.toMove).toBeNull();

  const events = (await ok(creator.get(`${path}/events`))).items;
  expect(events.map((event) => event.version)).toEqual(
    Array.from({ length: version }, (_, n) => n + 1),
  );
  expect(events.at(-1).ending).toEqual({ reason: 'played-out', result });

  for (const [n, { game, move }] of turns.entries()) {
    const then = await ok(creator.get(`${path}/positions/${n + 1}`));
    expect(then.row).toEqual(game.position.row);
    expect(then.seats[game.you]).toEqual(game.position.seats[game.you]);
    expect(then.deck).toHaveLength(then.deckCount);
    expect(events[n + 1]).toMatchObject({ play: move.play, claim: move.claim, take: move.take });
  }
  expect(await outcome(creator.get(`${path}/positions/${turns.length + 1}`))).toBe('404 not-found');

  const record = await ok(creator.get(`${path}/record`));
  expect(record.players).toEqual(table.seats.map(({ name }) => name));
  expect(record.shuffles).toHaveLength(size === 2 ? 1 : 2);
  expect(record.shuffles[0].toSorted()).toEqual(ALL_GOATS.toSorted());
  expect(record.moves).toMatchObject(turns.map(({ move }) => move));
  expect((await ok(creator.get('/v1/games?status=finished'))).items[0].id).toBe(table.id);
});

test('events are paged, and start after a version', async () => {
  const table = await startGame(await signUpMany(site, 2));
  await playTurns(table, 4);
  const read = (query) => ok(table.creator.get(`${table.path}/events?${query}`));
  const first = await read('after=1&limit=3');
  const second = await read(`after=1&limit=3&cursor=${first.nextCursor}`);
  expect([...first.items, ...second.items].map(({ version }) => version)).toEqual([2, 3, 4, 5]);
  expect(second.nextCursor).toBeNull();
});

test('only the mover may move, and only for this turn', async () => {
  const [outsider, ...people] = await signUpMany(site, 3);
  const table = await startGame(people, { visibility: 'public' });
  const { mover, move } = await nextMove(table);
  const send = (who, body) => outcome(who.post(`${table.path}/moves`, body));
  expect(await send(outsider, move)).toBe('403 not-a-player');
  expect(await send(table.seats[1], move)).toBe('409 not-your-turn');
  expect((await ok(table.seats[1].get(`${table.path}/options`))).items).toEqual([]);
  expect(await send(mover, { ...move, turn: 3 })).toBe('409 not-your-turn');

  const typed = {
    turn: 1,
    play: move.play.map((card) => ` ${card.toLowerCase()}`),
    take: move.take,
    discard: null,
  };
  expect(await send(mover, typed)).toBe('201');
  expect(await send(mover, { ...move, take: [] })).toBe('409 stale-turn');
  expect(await send(table.seats[1], move)).toBe('409 stale-turn');
});

test('the server accepts what its options describe, and a refusal changes nothing', async () => {
  const random = seededRandom(3);
  const table = await startGame(await signUpMany(site, 2));
  for (let game = await table.read(); game.status === 'playing';) {
    const { mover, options, game: before } = await nextMove(table);
    const [option] = shuffled(options, random);
    const move = moveFrom(before, option);
    const stray = CARDS[random(CARDS.length)];
    const claim = { color: 'red', value: 3 + random(7) };
    const described = (play) =>
      options.some((each) => `${each.play.toSorted()}` === `${play.toSorted()}`);
    const wrong = [
      { play: [] },
      { take: [...move.take, stray] },
      { discard: [...move.discard, stray] },
      !described([...move.play, stray]) && { play: [...move.play, stray] },
      !before.position.row.includes(stray) && { take: move.take.with(0, stray) },
      !option.claims.some((each) => each.color === 'red' && each.value === claim.value) && {
        claim,
      },
    ].filter(Boolean);
    for (const change of wrong) {
      expect((await mover.post(`${table.path}/moves`, { ...move, ...change })).status).toBe(422);
    }
    expect(await ok(mover.get(table.path))).toEqual(before);
    game = await ok(mover.post(`${table.path}/moves`, move));
  }
});

describe('a move applies once', () => {
  test('20 copies over two servers all succeed, and one is stored', async () => {
    const table = await startGame(await signUpMany(site, 2));
    const { mover, move } = await nextMove(table);
    const copies = Array.from({ length: 20 }, (_, n) =>
      outcome(mover.on(n).post(`${table.path}/moves`, move)),
    );
    expect((await Promise.all(copies)).sort()).toEqual([...Array(19).fill('200'), '201']);
    expect((await table.read()).version).toBe(2);
  });

  test('of two different moves for one turn, one succeeds', async () => {
    const table = await startGame(await signUpMany(site, 2));
    for (let turn = 1; turn <= 8; turn++) {
      const { mover, game, options } = await nextMove(table);
      const rivals = options.slice(0, 2).map((option) => moveFrom(game, option));
      const outcomes = await Promise.all(
        rivals.map((move, n) => outcome(mover.on(n * turn).post(`${table.path}/moves`, move))),
      );
      expect(outcomes.toSorted()).toEqual(['201', '409 stale-turn'].slice(0, rivals.length));
      const stored = (await ok(mover.get(`${table.path}/events?after=${turn}`))).items;
      expect(stored).toMatchObject([{ play: rivals[outcomes.indexOf('201')].play }]);
    }
  });

  test('a retry succeeds in any card order, after the end and after a restart', async () => {
    const table = await startGame(await signUpMany(site, 3));
    const turns = await playTurns(table);
    const before = await ok(table.creator.get(`${table.path}/events`));
    await site.restart();
    for (const { mover, move } of turns) {
      const again = { ...move, play: move.play.toReversed(), take: move.take.toReversed() };
      expect(await outcome(mover.post(`${table.path}/moves`, again))).toBe('200');
    }
    const late = { ...turns[0].move, turn: turns.length + 1 };
    expect(await outcome(table.creator.post(`${table.path}/moves`, late))).toBe('409 game-over');
    expect(await ok(table.creator.get(`${table.path}/events`))).toEqual(before);
  });
});

test('a server never answers from a fold that another server has overtaken', async () => {
  const table = await startGame(await signUpMany(site, 2));
  await ok(table.creator.on(1).get(table.path));
  const { game, mover } = await playTurn(table);
  expect(await ok(mover.on(1).get(table.path))).toEqual(game);
});

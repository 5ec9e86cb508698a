import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { ALL_GOATS, seededRandom, shuffled } from '../../src/engine/index.js';
import { ok, operationsOf } from '../support/api.js';
import { moveFrom, nextMove, PASSWORD, signUpMany, startGame, without } from '../support/play.js';
import { useSite } from '../support/site.js';
import { follow } from '../support/stream.js';

const site = useSite();

afterEach(() => {
  jest.restoreAllMocks();
  syncBuiltinESMExports();
});

/** Only the random numbers are staged: those that shuffle the goats into `deck`, and then zeros. */
async function dealFrom(deck, people) {
  const pool = [...ALL_GOATS];
  const draws = deck.map((card, place) => {
    const from = pool.indexOf(card, place);
    [pool[place], pool[from]] = [pool[from], pool[place]];
    return from - place;
  });
  jest.spyOn(crypto, 'randomInt').mockImplementation(() => draws.shift() ?? 0);
  syncBuiltinESMExports();
  return startGame(people, { visibility: 'public' });
}

/**
 * Two games that differ in all that seat 1 keeps to itself: a card in its hand, the cards that it
 * discards, and the bottom of the deck.
 */
async function twinGames(people) {
  const deck = shuffled(ALL_GOATS, seededRandom(11));
  const other = deck.findLastIndex((card) => card !== deck[3]);
  const swapped = deck.with(3, deck[other]).with(other, deck[3]);
  const twins = [
    await dealFrom(deck, people),
    await dealFrom([...swapped.slice(0, 64), ...swapped.slice(64).reverse()], people),
  ];
  const turns = [];
  while ((await twins[0].read()).position.deckCount > 25) {
    const next = [await nextMove(twins[0]), await nextMove(twins[1])];
    const shared = next[0].options.filter(({ play }) =>
      next[1].options.some((each) => `${each.play}` === `${play}`),
    );
    const [greedy] = shared.sort(
      (a, b) => b.takeCount - a.takeCount || a.play.length - b.play.length,
    );
    const moves = next.map(({ game }) => moveFrom(game, greedy));
    const { you, position } = next[1].game;
    if (you === 1) {
      const held = [...without(position.seats[1].hand, greedy.play), ...moves[1].take];
      moves[1].discard = held.reverse().slice(0, greedy.discardCount);
    }
    for (const n of [0, 1]) await ok(next[n].mover.post(`${twins[n].path}/moves`, moves[n]));
    turns.push(moves);
  }
  return { twins, turns };
}

test('nobody else can tell apart two games that differ only in secrets', async () => {
  const [spectator, ...people] = await signUpMany(site, 4);
  const { twins, turns } = await twinGames(people);
  expect(turns.some(([a, b]) => `${a.discard}` !== `${b.discard}`)).toBe(true);

  const requests = operationsOf(site.api.document)
    .filter(
      ({ method, path }) =>
        method === 'get' && path.startsWith('/v1/games/{id}') && !path.endsWith('/stream'),
    )
    .flatMap(({ path }) =>
      path.includes('{n}')
        ? [...turns.keys(), turns.length].map((n) => path.replace('{n}', n))
        : [path],
    )
    .map((path) => ['get', path]);
  // Every past move again: right about the discards in one game, and wrong in the other.
  for (const move of turns.flat()) requests.push(['post', '/v1/games/{id}/moves', move]);
  requests.push([
    'post',
    '/v1/games/{id}/moves',
    { turn: turns.length + 1, play: ['R5', 'R5'], take: [] },
  ]);

  const { move: next } = await nextMove(twins[0]);
  requests.push(['post', '/v1/games/{id}/preview', next]);

  const seenBy = async (viewer, { id }) => {
    const answers = [];
    for (const [method, path, body] of requests) {
      const { status, text } = await viewer.send(method, path.replace('{id}', id), body);
      answers.push(`${path} ${status} ${text.replaceAll(id, 'ID')}`);
    }
    for (const game of (await ok(viewer.get('/v1/games'))).items) {
      if (game.id === id) answers.push(JSON.stringify({ ...game, id: 'ID' }));
    }
    for (const game of (await viewer.get('/v1/me/inbox')).body.items ?? []) {
      if (game.id === id) answers.push(JSON.stringify({ ...game, id: 'ID' }));
    }
    const stream = await follow(site.api, `/v1/games/${id}/stream`, viewer.token);
    answers.push(await stream.take(turns.length + 1));
    stream.close();
    // The ids of seats are random, and so tell nothing.
    return JSON.stringify(answers).replace(/seatId\\*":\\*"[^"\\]+/g, 'seatId');
  };
  for (const viewer of [people[0], people[2], spectator, site.api]) {
    expect(await seenBy(viewer, twins[0])).toEqual(await seenBy(viewer, twins[1]));
  }
  const resigner = people[turns.length % 3 === 0 ? 2 : 0];
  for (const { path } of twins) await ok(resigner.post(`${path}/resign`));
  expect(await seenBy(resigner, twins[0])).toEqual(await seenBy(resigner, twins[1]));
  expect(await seenBy(people[1], twins[0])).not.toEqual(await seenBy(people[1], twins[1]));
});

test('a preview is the same whatever the deck would turn up', async () => {
  const people = await signUpMany(site, 2);
  const deck = shuffled(ALL_GOATS, seededRandom(5));
  const previews = [];
  for (const cards of [deck, [...deck.slice(0, 13), ...deck.slice(13).reverse()]]) {
    const table = await dealFrom(cards, people);
    const { mover, move } = await nextMove(table);
    previews.push(await ok(mover.post(`${table.path}/preview`, move)));
  }
  expect(previews[0]).toEqual(previews[1]);
});

test('a failing database puts no card, token or password in the log', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const { id } = await ok(ada.post('/v1/games', { players: 2, visibility: 'public' }));

  for (const table of ['events', 'users']) {
    await site.sql(`ALTER TABLE ${table} ADD CONSTRAINT broken CHECK (false) NOT VALID`);
  }
  const send = (path, body) =>
    fetch(site.api.url + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${bo.token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }).then((response) => response.json());
  const answers = [
    await send(`/v1/games/${id}/join`, {}),
    await send('/v1/users', { name: 'cy', password: PASSWORD }),
  ];

  expect(answers.map(({ code }) => code)).toEqual(['internal-error', 'internal-error']);
  expect(site.logged.join()).toContain('violates check constraint');
  expect(site.logged.join() + JSON.stringify(answers)).not.toMatch(
    /\b[RGB][1-5]\b|argon2|gng_|three goats/,
  );
  expect((await ok(ada.get(`/v1/games/${id}`))).players).toHaveLength(1);
});

import { ok, outcome } from '../support/api.js';
import { playTurn, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite({ servers: 2 });

test('a table is private by default, and is joined with its code', async () => {
  const [ada, bo, cy] = await signUpMany(site, 3);
  const game = await ok(ada.post('/v1/games', { players: 2, rules: { claim: 'At-Least' } }));
  expect(game).toMatchObject({
    status: 'open',
    version: 0,
    visibility: 'private',
    rules: { claim: 'at-least', finalRound: false, mountains: 'three-to-nine' },
    players: [{ seat: null, id: ada.id, name: ada.name }],
    you: null,
    position: null,
    result: null,
  });
  const path = `/v1/games/${game.id}`;
  expect(await outcome(bo.get(path))).toBe('404 not-found');
  expect(await outcome(bo.post(`${path}/join`))).toBe('404 not-found');
  expect(await outcome(bo.post(`${path}/join`, { invite: 'guess' }))).toBe('404 not-found');
  expect((await ok(ada.post(`${path}/join`))).players).toHaveLength(1);
  expect(await outcome(ada.get(`${path}/positions/0`))).toBe('409 game-not-started');
  expect((await ok(ada.get(`${path}/events`))).items).toEqual([]);

  const invite = ` ${game.invite.toUpperCase()} `;
  const dealt = await ok(bo.post(`${path}/join`, { invite }));
  expect(dealt).toMatchObject({ status: 'playing', version: 1, position: { turn: 1, toMove: 0 } });
  expect(dealt.players[dealt.you].id).toBe(bo.id);
  expect(await outcome(cy.post(`${path}/join`, { invite }))).toBe('409 game-full');
});

test('seats are drawn at random', async () => {
  const people = await signUpMany(site, 2);
  const tables = await Promise.all(Array.from({ length: 30 }, () => startGame(people)));
  expect(new Set(tables.map(({ seats }) => seats[0])).size).toBe(2);
});

test('of 20 users who race for the last seat over two servers, one gets it', async () => {
  const [creator, ...racers] = await signUpMany(site, 21);
  const { id } = await ok(creator.post('/v1/games', { players: 2, visibility: 'public' }));
  const outcomes = await Promise.all(
    racers.map((racer, n) => outcome(racer.on(n).post(`/v1/games/${id}/join`))),
  );
  expect(outcomes.sort()).toEqual(['200', ...Array(19).fill('409 game-full')]);
  expect((await ok(creator.get(`/v1/games/${id}`))).players).toHaveLength(2);
  expect(await site.sql('SELECT version FROM events WHERE game_id = $1', [id])).toEqual([
    { version: 1 },
  ]);
});

test('lists filter, page newest first, and keep private games private', async () => {
  const [ada, bo, cy] = await signUpMany(site, 3);
  const hidden = await startGame([ada, bo]);
  const shown = await startGame([ada, bo], { visibility: 'public' });
  const open = await ok(ada.post('/v1/games', { players: 3, visibility: 'public' }));
  const ids = async (who, query) =>
    (await ok(who.get(`/v1/games?${query}`))).items.map(({ id }) => id);

  expect(await ids(bo, `player=${ada.name.toUpperCase()}`)).toEqual([open.id, shown.id, hidden.id]);
  expect(await ids(cy, `player=${ada.id}`)).toEqual([open.id, shown.id]);
  expect(await ids(ada, `player=${ada.name}&status=playing`)).toEqual([shown.id, hidden.id]);
  expect(await ids(site.api, 'status=open')).toEqual([open.id]);
  expect(await ids(site.api, 'player=nobody')).toEqual([]);

  const first = await ok(ada.get('/v1/games?limit=2'));
  expect(first.items.map(({ id }) => id)).toEqual([open.id, shown.id]);
  expect(await ids(ada, `limit=1&cursor=${first.nextCursor}`)).toEqual([hidden.id]);
});

test("a game's ETag follows its whole body: the viewer, a join, a move", async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const { id } = await ok(ada.post('/v1/games', { players: 3, visibility: 'public' }));
  const before = (await ada.get(`/v1/games/${id}`)).headers.etag;
  expect(await outcome(ada.get(`/v1/games/${id}`, { 'If-None-Match': before }))).toBe('304');
  await ok(bo.post(`/v1/games/${id}/join`));
  expect(await outcome(ada.get(`/v1/games/${id}`, { 'If-None-Match': before }))).toBe('200');

  const table = await startGame([ada, bo]);
  const tag = async (who) => (await who.get(table.path)).headers.etag;
  const tags = [await tag(ada), await tag(bo)];
  await playTurn(table);
  expect(new Set([...tags, await tag(ada)]).size).toBe(3);
});

import { GameStore } from '../../src/games/game.store.js';
import { ok } from '../support/api.js';
import { playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite();

afterEach(() => jest.restoreAllMocks());

test('an export holds what is mine, and of a running game only what I may see', async () => {
  const [ada, bo, pest] = await signUpMany(site, 3);
  const [finished, running] = [await startGame([ada, bo]), await startGame([ada, bo])];
  await playTurns(finished, 2);
  await ok(bo.post(`${finished.path}/resign`));
  await playTurns(running, 2);
  const said = await ok(ada.post(`${running.path}/chat`, { text: '"mine"\n' }));
  await ok(bo.post(`${running.path}/chat`, { text: 'his' }));
  await ok(ada.put(`${running.path}/notes`, { text: 'my plan' }));
  await ok(bo.put(`${running.path}/notes`, { text: 'his plan' }));
  await ok(ada.put(`/v1/me/blocks/${pest.id}`));
  const open = await ok(bo.post('/v1/games', { players: 2 }));
  await ok(bo.post(`/v1/games/${open.id}/invitations`, { name: ada.name }));
  await ok(ada.post(`/v1/games/${open.id}/decline`));

  const asServed = async ({ id, path }, record) => ({
    id,
    game: await ok(ada.get(path)),
    events: (await ok(ada.get(`${path}/events`))).items,
    record,
  });
  const now = site.time.now().toISOString();
  const { body, text, headers } = await ada.get('/v1/me/export');
  expect(headers['content-disposition']).toContain('attachment');
  expect(body).toEqual({
    exportedAt: now,
    account: { id: ada.id, name: ada.name, createdAt: now },
    vacation: await ok(ada.get('/v1/me/vacation')),
    notifications: { channels: [], deliveries: [] },
    blocks: [{ id: pest.id, name: pest.name }],
    invitations: [
      { gameId: open.id, from: { id: bo.id, name: bo.name }, declined: true, reason: null },
    ],
    chat: [said],
    notes: [{ gameId: running.id, text: 'my plan' }],
    readMarks: [],
    tokens: [expect.objectContaining({ current: true, name: null })],
    tournaments: [],
    reports: [],
    hostActions: [],
    games: [
      await asServed(finished, await ok(ada.get(`${finished.path}/record`))),
      await asServed(running, null),
    ],
  });
  expect(text).not.toMatch(/argon2|gng_/);
});

test('lists of several pages come whole, and start before the last game is read', async () => {
  const ada = await signUp(site);
  const opened = Array.from({ length: 55 }, () => ok(ada.post('/v1/games', { players: 2 })));
  const ids = (await Promise.all(opened)).map(({ id }) => id).sort();
  await site.sql(`INSERT INTO notes SELECT $1, unnest($2::uuid[]), 'x'`, [ada.id, ids]);

  const tables = site.app().get(GameStore);
  const load = tables.load.bind(tables);
  jest.spyOn(tables, 'load').mockImplementation(async (id) => {
    if (id === ids.at(-1)) await answer;
    return load(id);
  });
  const answer = fetch(`${site.api.url}/v1/me/export`, {
    headers: { authorization: `Bearer ${ada.token}` },
  });
  const { games, notes } = await (await answer).json();
  expect(games.map(({ id }) => id)).toEqual(ids);
  expect(notes.map(({ gameId }) => gameId)).toEqual(ids);
});

test('an export that fails half way is cut off, and logged', async () => {
  const ada = await signUp(site);
  await ok(ada.post('/v1/games', { players: 2 }));
  jest
    .spyOn(site.app().get(GameStore), 'load')
    .mockRejectedValueOnce(new Error('The disk is gone.'));
  await expect(ada.get('/v1/me/export')).rejects.toThrow(/aborted|hang up/);
  expect(site.logged.join()).toContain('An export broke off.');
});

test('a game that a newer release stored fails neither download', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const [newer, sound] = [await startGame([ada, bo]), await startGame([ada, bo])];
  await playTurns(sound);
  await site.sql(`INSERT INTO events VALUES ($1, now(), 2, 99, '{}')`, [newer.id]);
  await site.sql(`UPDATE listings SET status = 'finished' WHERE game_id = $1`, [newer.id]);

  const { games } = await ok(ada.get('/v1/me/export'));
  expect(games).toMatchObject([
    { id: newer.id, game: null, events: [], record: null },
    { id: sound.id, game: { status: 'finished' } },
  ]);
  const records = await fetch(`${site.api.url}/v1/me/records`, {
    headers: { authorization: `Bearer ${ada.token}` },
  });
  expect(JSON.parse(await records.text())).toEqual(games[1].record);
});

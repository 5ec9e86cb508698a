import { LobbyService } from '../../src/lobby/lobby.service.js';
import { ok, outcome } from '../support/api.js';
import { signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { DAY, pass, watchNotices } from '../support/time.js';

const site = useSite();
let noticesOf;
beforeAll(async () => {
  noticesOf = await watchNotices(site);
});

async function openTable(creator, guests = [], settings = {}) {
  const game = await ok(creator.post('/v1/games', { players: 4, ...settings }));
  const path = `/v1/games/${game.id}`;
  for (const guest of guests) await ok(guest.post(`${path}/join`, { invite: game.invite }));
  return { ...game, path };
}
const invitationsOf = async (user) => (await ok(user.get('/v1/me/invitations'))).items;

test('leaving an open table ends access to it, and passes it on', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const { path } = await openTable(ada, [bo]);
  expect(await outcome(ada.post(`${path}/resign`))).toBe('409 game-not-started');
  expect(await outcome(ada.post(`${path}/leave`))).toBe('204');
  expect(await outcome(ada.get(path))).toBe('404 not-found');
  expect((await ok(ada.get('/v1/games'))).items).toEqual([]);
  expect(await ok(bo.get(path))).toMatchObject({ creatorId: bo.id, players: [{ id: bo.id }] });
});

test('a table is cancelled by its creator, or expires', async () => {
  const [ada, bo, cy] = await signUpMany(site, 3);
  const [cancelled, forgotten] = [
    await openTable(ada, [bo]),
    await openTable(ada, [], { visibility: 'public' }),
  ];
  const running = await startGame([ada, bo], { turnSeconds: null });
  expect(await outcome(bo.post(`${cancelled.path}/cancel`))).toBe('403 not-the-creator');
  expect((await ok(ada.post(`${cancelled.path}/cancel`))).status).toBe('aborted');
  expect(await outcome(ada.post(`${running.path}/cancel`))).toBe('409 game-started');

  await pass(site, 14 * DAY);
  await site.app().get(LobbyService).expire();
  expect(await outcome(cy.post(`${forgotten.path}/join`))).toBe('409 game-over');
  expect((await ok(ada.get('/v1/games'))).items.map(({ status }) => status)).toEqual([
    'playing',
    'aborted',
    'aborted',
  ]);
});

test('the creator removes a player, renews the code, seats a bot and starts', async () => {
  const [ada, bo, cy] = await signUpMany(site, 3);
  const { path, invite } = await openTable(ada, [bo]);
  await ok(ada.delete(`${path}/players/${bo.name.toUpperCase()}`));
  expect(await outcome(bo.post(`${path}/join`, { invite }))).toBe('403 not-admitted');
  expect(await outcome(ada.post(`${path}/start`))).toBe('409 too-few-players');

  const renewed = await ok(ada.post(`${path}/invite-code`));
  expect(await outcome(cy.post(`${path}/join`, { invite }))).toBe('404 not-found');
  await ok(ada.post(`${path}/bots`, { level: 'easy' }));
  await ok(ada.post(`${path}/bots`, { level: 'easy' }));
  await ok(ada.delete(`${path}/players/easy%20bot`));
  await ok(cy.post(`${path}/join`, { invite: renewed.invite }));
  const started = await ok(ada.post(`${path}/start`));
  expect([started.status, started.size, started.position.seats.length]).toEqual(['playing', 3, 3]);
});

test('an invitation is accepted or declined, and is sent once', async () => {
  const [ada, bo, cy] = await signUpMany(site, 3);
  const table = await openTable(ada);
  const invite = (name) => outcome(ada.post(`${table.path}/invitations`, { name }));
  expect([await invite(bo.name), await invite(cy.name), await invite('nobody')]).toEqual([
    '204',
    '204',
    '404 not-found',
  ]);
  expect(await invitationsOf(bo)).toMatchObject([
    { from: { id: ada.id }, game: { id: table.id, invite: null } },
  ]);

  await ok(bo.post(`${table.path}/join`));
  await ok(cy.post(`${table.path}/decline`));
  await invite(cy.name);
  expect([await invitationsOf(bo), await invitationsOf(cy)]).toEqual([[], []]);
  expect(await noticesOf(table, cy)).toEqual(['invited']);
});

test('someone I block cannot invite me, or join my tables', async () => {
  const [ada, pest] = await signUpMany(site, 2);
  const [before, after] = [await openTable(pest), await openTable(pest)];
  await ok(pest.post(`${before.path}/invitations`, { name: ada.name }));
  await ok(ada.put(`/v1/me/blocks/${pest.name}`));
  await ok(ada.put(`/v1/me/blocks/${pest.id}`));
  await ok(pest.post(`${after.path}/invitations`, { name: ada.name }));
  expect([await invitationsOf(ada), await noticesOf(after, ada)]).toEqual([[], []]);
  expect((await ok(ada.get('/v1/me/blocks'))).items).toEqual([{ id: pest.id, name: pest.name }]);

  const mine = await openTable(ada, [], { visibility: 'public' });
  expect(await outcome(pest.post(`${mine.path}/join`))).toBe('403 not-admitted');
  await ok(ada.delete(`/v1/me/blocks/${pest.name}`));
  expect(await outcome(pest.post(`${mine.path}/join`))).toBe('200');
});

test('everyone who asks for a rematch lands at one table, which strangers cannot join', async () => {
  const [stranger, ...people] = await signUpMany(site, 4);
  const table = await startGame(people, {
    visibility: 'public',
    turnSeconds: DAY,
    rules: { finalRound: true },
  });
  const ask = (person) => person.post(`${table.path}/rematch`);
  expect(await outcome(ask(people[0]))).toBe('409 game-not-over');
  await ok(people[0].post(`${table.path}/resign`));

  const [one, two] = await Promise.all([ok(ask(people[0])), ok(ask(people[1]))]);
  expect(two.id).toBe(one.id);
  expect(await outcome(stranger.post(`/v1/games/${one.id}/join`))).toBe('403 not-admitted');
  expect(await ok(ask(people[2]))).toMatchObject({
    id: one.id,
    status: 'playing',
    turnSeconds: DAY,
    rules: { finalRound: true },
  });
  expect((await table.read()).rematchId).toBe(one.id);
});

test('a player who left a rematch may ask again, but not one who was removed from it', async () => {
  const [ada, bo, cy] = await signUpMany(site, 3);
  const table = await startGame([ada, bo, cy]);
  await ok(ada.post(`${table.path}/resign`));
  const ask = (person) => person.post(`${table.path}/rematch`);
  const { id } = await ok(ask(ada));

  await ok(ask(bo));
  await ok(bo.post(`/v1/games/${id}/leave`));
  expect((await ok(ask(bo))).id).toBe(id);

  await ok(ada.delete(`/v1/games/${id}/players/${bo.name}`));
  expect(await outcome(ask(bo))).toBe('403 not-admitted');
});

import { setTimeout as sleep } from 'node:timers/promises';
import { ChatRepository } from '../../src/chat/chat.repository.js';
import { GameStore } from '../../src/games/index.js';

import { LeavingService } from '../../src/games/leaving/leaving.service.js';
import { ok, outcome } from '../support/api.js';
import { dump } from '../support/database.js';
import { PASSWORD, playTurn, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { hurry, settled } from '../support/jobs.js';
import { until } from '../support/until.js';
import { useSite } from '../support/site.js';

const site = useSite({ servers: 2 });
const deleteAccount = (person, password = PASSWORD) => person.delete('/v1/me', { password });

/** Runs `act` while a deletion holds the account's lock and has erased the chat. */
function duringDeletion(act) {
  const chat = site.app().get(ChatRepository);
  const erase = chat.erase.bind(chat);
  jest.spyOn(chat, 'erase').mockImplementationOnce(async (...parts) => {
    await erase(...parts);
    await act();
  });
}

async function untilWaiting(count) {
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  while ((await site.sql(waiting)).length < count) await sleep(10);
}

afterEach(() => jest.restoreAllMocks());

test('people leave, games stay', async () => {
  const gone = await signUp(site, 'Ephemera');
  const [bo, cy] = await signUpMany(site, 2);
  const table = await startGame([bo, cy, gone]);
  const seat = table.seats.indexOf(gone);
  await playTurns(table, 3);
  await ok(gone.post(`${table.path}/chat`, { text: 'Parting words' }));
  await ok(bo.post(`${table.path}/chat`, { text: 'Farewell' }));
  await ok(gone.put(`${table.path}/notes`, { text: 'Secret plan' }));
  await ok(gone.put('/v1/me/vacation', { days: 3 }));
  await site.sql(
    `INSERT INTO channels (id, user_id, type, target, secret, muted, active, failures)
     VALUES ($1, $1, 'mail', 'mayfly@example.com', 'unused', '{}', false, 0)`,
    [gone.id],
  );
  expect((await ok(gone.get('/v1/me/export'))).notifications.channels).toMatchObject([
    { target: 'mayfly@example.com' },
  ]);
  expect(await dump(site.databaseUrl)).toMatch(/Ephemera/);

  expect(await outcome(deleteAccount(gone, 'not it'))).toBe('403 wrong-password');
  expect(await outcome(deleteAccount(gone))).toBe('204');
  expect(await outcome(gone.on(1).get('/v1/me'))).toBe('401 unauthenticated');
  expect(await dump(site.databaseUrl)).not.toMatch(/ephemera|mayfly|Parting words|Secret plan/i);
  const [row] = await site.sql('SELECT * FROM users WHERE id = $1', [gone.id]);
  expect(Object.keys(row).filter((column) => row[column])).toEqual(['id', 'created_at']);
  expect((await ok(cy.get(`${table.path}/chat`))).items).toMatchObject([{ text: 'Farewell' }]);

  const heir = await signUp(site, 'Ephemera');
  expect(await outcome(heir.get(table.path))).toBe('404 not-found');
  expect((await ok(heir.get('/v1/me/export'))).games).toEqual([]);

  let game;
  while ((game = await table.read()).status === 'playing') {
    if (game.position.toMove === seat) await settled(site);
    else await playTurn(table);
  }
  expect(game.players[seat]).toMatchObject({ id: null, name: null, left: 'resigned' });
  expect(game.result[seat].place).toBe(3);
  const record = await ok(cy.get(`${table.path}/record`));
  expect(record.players[seat]).toBe(`Seat ${seat}`);
  expect(await ok(cy.get(`${table.path}/positions/${record.moves.length}`))).toMatchObject({
    seats: record.scores.map((score) => ({ score })),
  });
});

test('open tables pass on or close, and blocks and invitations go both ways', async () => {
  const [gone, bo, cy] = await signUpMany(site, 3);
  const open = (person) => ok(person.post('/v1/games', { players: 3, visibility: 'public' }));
  const [shared, lonely, theirs] = [await open(gone), await open(gone), await open(bo)];
  await ok(bo.post(`/v1/games/${shared.id}/join`));
  await ok(gone.post(`/v1/games/${shared.id}/invitations`, { name: cy.name }));
  await ok(bo.post(`/v1/games/${theirs.id}/invitations`, { name: gone.name }));
  await ok(gone.put(`/v1/me/blocks/${cy.id}`));
  await ok((await signUpMany(site, 1))[0].put(`/v1/me/blocks/${gone.id}`));

  await ok(deleteAccount(gone));
  expect(await ok(bo.get(`/v1/games/${shared.id}`))).toMatchObject({
    creatorId: bo.id,
    players: [{ id: bo.id }],
  });
  expect((await ok(bo.get(`/v1/games/${lonely.id}`))).status).toBe('aborted');
  await settled(site);
  for (const table of ['blocks', 'invitations', 'jobs', 'tokens', 'players', 'listings']) {
    const rows = await site.sql(`SELECT t::text FROM ${table} t WHERE t::text ~ $1`, [gone.id]);
    expect([table, rows]).toEqual([table, []]);
  }
});

test('a failure while erasing leaves the account whole', async () => {
  const ada = await signUp(site);
  const { id } = await ok(ada.post('/v1/games', { players: 2 }));
  await ok(ada.post(`/v1/games/${id}/chat`, { text: 'Still here' }));
  duringDeletion(() => Promise.reject(new Error('Crash.')));
  const { status } = await fetch(`${site.api.url}/v1/me`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${ada.token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ password: PASSWORD }),
  });
  expect(status).toBe(500);
  expect((await ok(ada.get(`/v1/games/${id}`))).status).toBe('open');
  expect((await ok(ada.get(`/v1/games/${id}/chat`))).items).toHaveLength(1);
});

test('requests that race a deletion write nothing back', async () => {
  const [bo, gone] = await signUpMany(site, 2);
  const { path } = await startGame([bo, gone]);
  const open = await ok(bo.post('/v1/games', { players: 2, visibility: 'public' }));
  let racing;
  const saves = jest.spyOn(site.apps()[1].get(GameStore), 'save');
  duringDeletion(() => {
    const late = gone.on(1);
    racing = [
      late.post(`${path}/chat`, { text: 'Revenant' }),
      late.put(`${path}/notes`, { text: 'Revenant' }),
      late.patch('/v1/me', { name: 'Revenant' }),
      late.post(`/v1/games/${open.id}/join`),
    ].map(outcome);
    // A join waits for no lock: it tries again.
    return untilWaiting(racing.length - 1).then(() => until(() => saves.mock.calls.length > 1));
  });
  await ok(deleteAccount(gone));
  expect(await Promise.all(racing)).toEqual(Array(4).fill('401 unauthenticated'));
  expect(await dump(site.databaseUrl)).not.toContain('Revenant');
});

test('resignations that a crash cut short are made after the restart', async () => {
  const [bo, gone] = await signUpMany(site, 2);
  const table = await startGame([bo, gone], { turnSeconds: null });
  await playTurns(table, 2);
  jest.spyOn(site.app().get(LeavingService), 'resign').mockRejectedValue(new Error('Crash.'));
  await ok(deleteAccount(gone));
  expect((await table.read()).status).toBe('playing');

  await site.restart();
  await hurry(site);
  while ((await table.read()).status === 'playing') await sleep(20);
  expect((await table.read()).result[table.seats.indexOf(bo)].place).toBe(1);
});

test('a block, an invitation or a vacation that races a deletion leaves no row', async () => {
  const [bo, gone] = await signUpMany(site, 2);
  const open = await ok(bo.post('/v1/games', { players: 2 }));
  let racing;
  duringDeletion(() => {
    racing = [
      gone.on(1).put('/v1/me/vacation', { days: 3 }),
      gone.on(1).put(`/v1/me/blocks/${bo.id}`),
      bo.on(1).put(`/v1/me/blocks/${gone.id}`),
      bo.on(1).post(`/v1/games/${open.id}/invitations`, { name: gone.name }),
    ].map(outcome);
    return untilWaiting(racing.length);
  });
  await ok(deleteAccount(gone));
  const refused = '401 unauthenticated';
  expect(await Promise.all(racing)).toEqual([refused, refused, '204', '204']);
  for (const table of ['blocks', 'invitations', 'jobs', 'users']) {
    const rows = await site.sql(`SELECT * FROM ${table} t WHERE t::text ~ $1`, [gone.id]);
    expect(rows).toMatchObject(table === 'users' ? [{ away_until: null }] : []);
  }
});

test('with its projections lost, an account still leaves its games, and a vacation still counts', async () => {
  const [bo, gone] = await signUpMany(site, 2);
  const table = await startGame([bo, gone]);
  const open = await ok(gone.post('/v1/games', { players: 2, visibility: 'public' }));
  const finished = await startGame([bo, gone]);
  await playTurns(finished, 2);
  await ok(bo.post(`${finished.path}/resign`));
  const record = await ok(gone.get(`${finished.path}/record`));
  await ok(gone.post('/v1/records', { ...record, players: ['Mayfly', 'Gnat'] }));
  await site.sql('DELETE FROM listings');

  const before = Date.parse((await table.read()).deadline);
  await ok(table.seats[0].put('/v1/me/vacation', { days: 1 }));
  expect(Date.parse((await table.read()).deadline) - before).toBe(86_400_000);
  expect((await ok(gone.get('/v1/me/export'))).games).toHaveLength(4);

  await ok(deleteAccount(gone));
  expect((await table.read()).status).toBe('aborted');
  expect((await ok(bo.get(`/v1/games/${open.id}`))).status).toBe('aborted');
  expect(await dump(site.databaseUrl)).not.toContain('Mayfly');
});

import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { Hints } from '../../src/platform/database/hints.js';
import { Stream } from '../../src/streams/stream.js';
import { ok, outcome } from '../support/api.js';
import { PASSWORD, playTurn, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { follow } from '../support/stream.js';
import { pass } from '../support/time.js';
import { until } from '../support/until.js';

const site = useSite({ servers: 2 });
const newGame = async (settings?) => startGame(await signUpMany(site, 2), settings);
const watch = (table, who, headers?, query = '') =>
  follow(site.apis[1], `${table.path}/stream${query}`, who?.token, headers);

describe("a game's stream", () => {
  test('cut after each event, resumes on either server with no gap and no repeat', async () => {
    const table = await newGame({ visibility: 'public' });
    const seen = [];
    for (let version = 0, status = 'playing'; status === 'playing'; version++) {
      const stream = await follow(
        site.apis[version % 2],
        `${table.path}/stream?after=0`,
        undefined,
        { 'Last-Event-ID': `${version}` },
      );
      if (version > 0) ({ status } = (await playTurn(table)).game);
      seen.push(...(await stream.take(1)));
      expect([stream.ids, stream.events]).toEqual([
        [version + 1],
        (await ok(site.api.get(`${table.path}/events?after=${version}`))).items,
      ]);
      stream.close();
    }
    expect(seen.map(({ version }) => version)).toEqual(seen.map((_, n) => n + 1));
    expect(seen.at(-1).ending.reason).toBe('played-out');
  });

  test('runs from an open table to the end, and then tells EventSource to stop', async () => {
    const [ada, bo] = await signUpMany(site, 2);
    const { id, invite } = await ok(ada.post('/v1/games', { players: 2 }));
    const table = { path: `/v1/games/${id}` };
    const stream = await watch(table, ada);
    await ok(bo.post(`${table.path}/join`, { invite }));
    await stream.take(1);
    await ok(bo.post(`${table.path}/resign`));
    await until(() => stream.ended);
    expect(stream.events.map(({ type }) => type)).toEqual(['dealt', 'left']);
    expect(await outcome(ada.get(`${table.path}/stream`, { 'Last-Event-ID': '2' }))).toBe('204');
  });

  test.each(['two', '-1', '1.5', '2'])('refuses the Last-Event-ID %s', async (id) => {
    const table = await newGame();
    const { body } = await table.creator.get(`${table.path}/stream`, { 'Last-Event-ID': id });
    expect(body.errors).toMatchObject([{ field: 'Last-Event-ID' }]);
  });

  test('catches up by its heartbeat when a wake-up is lost', async () => {
    const table = await newGame();
    const stream = await watch(table, table.creator);
    await stream.take(1);
    const lost = jest.spyOn(site.app().get(Hints), 'send').mockImplementation(() => null);
    await playTurn(table);
    expect((await stream.take(2))[1].version).toBe(2);
    lost.mockRestore();
  });

  test('closes for someone who leaves its open table', async () => {
    const [ada, bo] = await signUpMany(site, 2);
    const { id, invite } = await ok(ada.post('/v1/games', { players: 3 }));
    await ok(bo.post(`/v1/games/${id}/join`, { invite }));
    const stream = await watch({ path: `/v1/games/${id}` }, bo);
    await ok(bo.post(`/v1/games/${id}/leave`));
    await until(() => stream.ended);
    expect(await outcome(bo.get(`/v1/games/${id}/stream`))).toBe('404 not-found');
  });
});

test('my stream opens with how things stand, then tells of invitations, turns and chat', async () => {
  const old = await newGame();
  const [ada, bo] = old.seats;
  await ok(bo.post(`${old.path}/chat`, { text: 'before' }));
  const stream = await follow(site.apis[1], '/v1/me/stream', ada.token);
  expect(await stream.take(1)).toEqual([
    { type: 'state', playing: [old.id], waiting: [old.id], invitedTo: [] },
  ]);

  const told = [];
  const expectNext = async (act, ...updates) => {
    await act;
    told.push(...updates);
    expect((await stream.take(told.length + 1)).slice(1)).toMatchObject(told);
  };
  const { id } = await ok(bo.post('/v1/games', { players: 3 }));
  await ok(bo.post(`/v1/games/${id}/chat`, { text: 'not for ada' }));
  await expectNext(bo.post(`/v1/games/${id}/invitations`, { name: ada.name }), {
    type: 'invited',
    gameId: id,
  });
  await expectNext(ada.post(`/v1/games/${id}/decline`), { type: 'invitation-gone', gameId: id });
  await expectNext(playTurn(old), { type: 'turn-over', gameId: old.id });
  await expectNext(playTurn(old), { type: 'your-turn', gameId: old.id });
  await expectNext(
    bo.post(`${old.path}/resign`),
    { type: 'turn-over' },
    { type: 'game-over', gameId: old.id },
  );
  await expectNext(bo.post(`${old.path}/chat`, { text: 'gg\n\ndata: x' }), {
    type: 'chat',
    message: { text: 'gg\n\ndata: x' },
  });
  stream.close();
});

test('chat is streamed to those who sit at the table, whatever the listings say', async () => {
  const [table, stranger] = [await newGame(), await signUp(site)];
  await site.sql('DELETE FROM listings WHERE game_id = $1', [table.id]);
  await site.sql(`INSERT INTO listings VALUES ($1, $2, 'open')`, [table.id, stranger.id]);
  const streams = await Promise.all(
    [table.seats[0], stranger].map(({ token }) => follow(site.api, '/v1/me/stream', token)),
  );
  await Promise.all(streams.map((stream) => stream.take(1)));
  await ok(table.seats[1].post(`${table.path}/chat`, { text: 'between us' }));
  expect((await streams[0].take(2))[1].message.text).toBe('between us');

  const { id } = await ok(stranger.post('/v1/games', { players: 2 }));
  await ok(stranger.post(`/v1/games/${id}/chat`, { text: 'alone' }));
  expect((await streams[1].take(2))[1].message.text).toBe('alone');
  for (const stream of streams) stream.close();
});

test.each([
  ['signing out', (user) => user.delete('/v1/tokens/current')],
  [
    'a new password',
    (user) => user.put('/v1/me/password', { password: PASSWORD, newPassword: 'another one' }),
  ],
  ['deletion', (user) => user.delete('/v1/me', { password: PASSWORD })],
])("%s closes the token's streams on another server", async (_, revoke) => {
  const [user, table] = [await signUp(site), await newGame({ visibility: 'public' })];
  const streams = [
    await watch(table, user),
    await follow(site.apis[1], '/v1/me/stream', user.token),
  ];
  await Promise.all(streams.map((stream) => stream.take(1)));
  await ok(revoke(user));
  await playTurns(table, 1);
  await until(() => streams.every(({ ended }) => ended));
  expect(streams.map(({ events }) => events.length)).toEqual([1, 1]);
});

test('a ticket opens streams and nothing else, for a minute, while its token lives', async () => {
  const table = await newGame();
  const [ada] = table.seats;
  const newTicket = async () => `?ticket=${(await ok(ada.post('/v1/me/stream-tickets'))).ticket}`;
  const ticket = await newTicket();
  const stream = await watch(table, null, { Origin: 'https://client.example' }, ticket);
  expect((await stream.take(1))[0].hands).toEqual([expect.any(Array), null]);
  expect(stream.headers['access-control-allow-origin']).toBe('*');
  expect(await outcome(site.api.get(`/v1/me${ticket}`))).toBe('401 unauthenticated');
  expect(await outcome(site.api.get(`/v1/me/stream${ticket.replace('.1', '.2')}`))).toBe(
    '401 unauthenticated',
  );

  await pass(site, 60);
  expect(await outcome(site.api.get(`/v1/me/stream${ticket}`))).toBe('401 unauthenticated');
  const fresh = await newTicket();
  await playTurn(table);
  await stream.take(2);
  await ok(ada.delete('/v1/tokens/current'));
  expect(await outcome(site.api.get(`/v1/me/stream${fresh}`))).toBe('401 unauthenticated');
  await until(() => stream.ended);
});

test('a reader that stalls is dropped before much has piled up', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const reader = connect(server.address().port, '127.0.0.1')
    .pause()
    .on('error', () => null);
  reader.write('GET / HTTP/1.1\r\nHost: x\r\n\r\n');
  const [, response] = await once(server, 'request');
  const stream = new Stream(response, async () => true, console.error);

  let mostUnsent = 0;
  await until(() => {
    for (let n = 0; n < 10; n++) stream.send({ pad: 'x'.repeat(10_000) });
    mostUnsent = Math.max(mostUnsent, response.writableLength);
    return response.destroyed;
  });
  expect(mostUnsent).toBeLessThan(1_100_000);
  reader.destroy();
  server.close();
});

test('open streams do not hold up a shutdown', async () => {
  const stream = await follow(site.api, '/v1/me/stream', (await signUp(site)).token);
  await site.stop();
  await until(() => stream.ended);
  expect(site.logged).toEqual([]);
});

import { ok, operationsOf, outcome } from '../support/api.js';
import { dump } from '../support/database.js';
import { finishJobs } from '../support/jobs.js';
import { PASSWORD, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { organise } from '../tournaments/support.js';
import { hostLog, signUpHost } from './support.js';

const site = useSite({ servers: 2 });
const admin = (user, deed = '') => `/v1/admin/users/${user.id}${deed && `/${deed}`}`;
const signIn = ({ name }, password = PASSWORD) => site.api.post('/v1/tokens', { name, password });

test('the last host cannot be demoted, suspended or deleted from the page, even by two at once', async () => {
  const hosts = [await signUpHost(site), await signUpHost(site)];
  const answers = await Promise.all(
    hosts.map((host, n) => outcome(host.on(n).post(admin(host, 'demote')))),
  );
  expect(answers.toSorted()).toEqual(['200', '409 last-host']);
  const last = hosts[answers.indexOf('409 last-host')];
  const password = { password: PASSWORD };
  for (const attempt of [
    last.post(admin(last, 'suspend')),
    last.delete(admin(last), password),
    last.delete('/v1/me', password),
  ])
    expect(await outcome(attempt)).toBe('409 last-host');
});

test('every route for hosts is refused to visitors, players, weaker tokens and demoted hosts', async () => {
  const [host, former, player] = [
    await signUpHost(site),
    await signUpHost(site),
    await signUp(site),
  ];
  const tokenOf = async (owner, scopes) =>
    site.api.as((await ok(owner.post('/v1/me/tokens', { name: 'x', scopes }))).token);
  const [weak, strong, stale] = [
    await tokenOf(host, ['play', 'account']),
    await tokenOf(host, ['host']),
    await tokenOf(former, ['host']),
  ];
  await ok(strong.post(admin(former, 'demote')));
  const operations = operationsOf(site.api.document).filter(({ path }) =>
    path.startsWith('/v1/admin'),
  );
  expect(operations.length).toBeGreaterThan(20);
  for (const { method, path } of operations) {
    const answers = await Promise.all(
      [site.api, player, weak, former, stale].map((caller) =>
        outcome(caller.send(method, path.replace(/{\w+}/g, '1'))),
      ),
    );
    expect([path, ...answers]).toEqual([
      path,
      '401 unauthenticated',
      '403 not-a-host',
      '403 missing-scope',
      '403 not-a-host',
      '403 not-a-host',
    ]);
  }
  expect(await outcome(player.post('/v1/me/tokens', { name: 'x', scopes: ['host'] }))).toBe(
    '403 missing-scope',
  );
});

test('a host sees of a game what any other user does, and no chat or note that nobody reported', async () => {
  const [host, stranger, ...people] = [await signUpHost(site), ...(await signUpMany(site, 3))];
  for (const visibility of ['public', 'private']) {
    const table = await startGame(people, { visibility });
    await playTurns(table, 3);
    await ok(people[0].post(`${table.path}/chat`, { text: 'unreported words' }));
    await ok(people[0].put(`${table.path}/notes`, { text: 'unreported notes' }));
    for (const { path } of operationsOf(site.api.document).filter(
      ({ method, path }) => method === 'get' && !path.endsWith('stream'),
    )) {
      const url = path.replace('{id}', table.id).replace('{n}', '1').replace(/{\w+}/, people[0].id);
      if (path.startsWith('/v1/games/'))
        expect([url, (await host.get(url)).text]).toEqual([url, (await stranger.get(url)).text]);
      else if (path.startsWith('/v1/admin'))
        expect((await host.get(url)).text).not.toMatch(/unreported|"hand"|"deck"/);
    }
  }
});

test('a suspension is whole, says why, and can be lifted', async () => {
  const [host, pest, rival, friend] = [
    await signUpHost(site),
    await signUp(site, 'Rudeword'),
    ...(await signUpMany(site, 2)),
  ];
  const rated = { visibility: 'public', rated: true };
  await playTurns(await startGame([pest, rival], rated));
  const running = await startGame([pest, rival], rated);
  await playTurns(running, 2);
  const open = await ok(pest.post('/v1/games', { players: 2, ...rated }));
  const shared = await ok(pest.post('/v1/games', { players: 3 }));
  await ok(friend.post(`/v1/games/${shared.id}/join`, { invite: shared.invite }));
  const cup = await organise(rival, [pest, rival], { visibility: 'public' });
  await cup.start();
  await organise(pest, [], { visibility: 'public', name: 'Rudeword cup' });
  await finishJobs(site, 'rating', 'figures');

  await ok(host.post(admin(pest, 'suspend'), { reason: '<b>Insults</b>' }));
  expect((await signIn(pest)).body).toMatchObject({
    code: 'suspended',
    detail: expect.stringContaining('<b>Insults</b>'),
  });
  expect(await outcome(pest.on(1).get('/v1/me'))).toBe('401 unauthenticated');
  expect(await outcome(rival.post(`/v1/games/${open.id}/join`))).toBe('409 game-over');
  expect(await outcome(rival.post(`/v1/games/${shared.id}/join`, { invite: shared.invite }))).toBe(
    '404 not-found',
  );
  for (const path of [
    'games',
    'archive',
    'leaderboard',
    'tournaments',
    'users?name=rude',
    `users/${rival.id}/opponents`,
    `tournaments/${cup.id}/standings`,
    `games/${running.id}/replay`,
  ])
    expect([
      path,
      JSON.stringify(await ok(friend.get(`/v1/${path}`))).includes('Rudeword'),
    ]).toEqual([path, false]);
  expect(await outcome(friend.get(`/v1/users/${pest.id}/figures`))).toBe('404 not-found');
  const { seatId, removable } = (await ok(rival.get(running.path))).players[
    running.seats.indexOf(pest)
  ];
  expect([
    removable,
    await outcome(rival.post(`${running.path}/players/${seatId}/remove`)),
  ]).toEqual([true, '200']);

  await ok(host.post(admin(pest, 'unsuspend')));
  expect((await ok(pest.get('/v1/me/host-actions'))).items).toMatchObject([
    { action: 'unsuspend' },
    { action: 'suspend', detail: '<b>Insults</b>' },
  ]);
  expect(JSON.stringify(await ok(friend.get('/v1/leaderboard')))).toContain('Rudeword');
});

test('a muted user plays on, and writes nothing that others would read', async () => {
  const [host, pest, rival] = [await signUpHost(site), ...(await signUpMany(site, 2))];
  const table = await startGame([pest, rival]);
  await ok(host.post(admin(pest, 'mute')));
  await playTurns(table, 2);
  const say = () => pest.post(`${table.path}/chat`, { text: 'baa' });
  for (const attempt of [
    say(),
    pest.patch('/v1/me', { name: 'Rude' }),
    pest.post('/v1/tournaments', { name: 'Rude', format: 'swiss', tableSize: 2, rounds: 1 }),
  ])
    expect(await outcome(attempt)).toBe('403 muted');
  expect((await ok(host.get('/v1/admin/users?muted=true'))).items).toMatchObject([{ id: pest.id }]);
  await ok(host.post(admin(pest, 'unmute')));
  await ok(say());
});

test('a report shows its message and a few around it, and names no reporter; deletion erases it all', async () => {
  const [host, pest, victim, stranger] = [
    await signUpHost(site),
    await signUp(site, 'Vexation'),
    ...(await signUpMany(site, 2)),
  ];
  const { path } = await startGame([pest, victim]);
  const said = [];
  for (let n = 0; n < 9; n++)
    said.push(await ok(pest.post(`${path}/chat`, { text: `taunt ${n}` })));
  const mine = await ok(victim.post(`${path}/chat`, { text: 'stop' }));
  const report = (sender, { id }) =>
    sender.post('/v1/reports', { user: pest.name, reason: 'Vexation is rude', messageId: id });
  const refusals = await Promise.all([
    report(stranger, said[4]),
    report(victim, mine),
    report(victim, { id: 999_999 }),
  ]);
  expect(new Set(refusals.map(({ status, body }) => `${status} ${body.detail}`)).size).toBe(1);
  const { id } = await ok(report(victim, said[4]));
  expect((await ok(victim.get('/v1/me/export'))).reports).toMatchObject([{ id }]);

  const { body, text } = await host.get('/v1/admin/reports');
  expect(body.items).toMatchObject([
    { id, message: said[4], around: [1, 2, 3, 5, 6, 7].map((n) => said[n]) },
  ]);
  expect(text).not.toContain(victim.id);
  expect(await outcome(host.delete(`/v1/admin/messages/${said[0].id}`))).toBe('404 not-found');
  await ok(host.delete(`/v1/admin/messages/${said[4].id}`));
  expect((await victim.get(`${path}/chat`)).text).not.toContain('taunt 4');
  await ok(host.post(`/v1/admin/reports/${id}/resolve`));
  expect((await ok(host.get('/v1/admin/reports'))).items).toEqual([]);
  expect((await pest.get('/v1/me/host-actions')).text).not.toContain('report');

  await ok(host.patch(admin(pest), { name: 'Goat 17' }));
  await ok(host.post(admin(pest, 'suspend'), { reason: 'Vexation again' }));
  expect(await outcome(host.delete(admin(pest), { password: 'wrong' }))).toBe('403 wrong-password');
  await ok(host.delete(admin(pest), { password: PASSWORD }));
  expect(await dump(site.databaseUrl)).not.toMatch(/vexation|taunt|goat 17|goat l7/i);
  expect((await hostLog(host)).slice(0, 5).map(({ action }) => action)).toEqual([
    'delete-user',
    'suspend',
    'rename',
    'resolve-report',
    'remove-message',
  ]);
});

test("a host removes a tournament's words, and sets the site's name and announcement", async () => {
  const [host, organiser, entrant] = [await signUpHost(site), ...(await signUpMany(site, 2))];
  const cup = await organise(organiser, [entrant], { visibility: 'public', name: 'Foulness' });
  await ok(organiser.post(`${cup.path}/chat`, { text: 'Foulness' }));
  await ok(host.delete(`/v1/admin/tournaments/${cup.id}`));
  expect(await outcome(site.api.get(cup.path))).toBe('404 not-found');
  expect([
    await ok(entrant.get(cup.path)),
    await ok(entrant.get(`${cup.path}/chat`)),
  ]).toMatchObject([{ status: 'cancelled', name: 'A removed tournament' }, { items: [] }]);

  await ok(host.patch('/v1/admin/site', { name: ' Hill  <Club> ' }));
  await ok(host.patch('/v1/admin/site', { announcement: 'One\r\nTwo' }));
  expect(await ok(site.apis[1].get('/v1/site'))).toEqual({
    name: 'Hill <Club>',
    announcement: 'One\nTwo',
    signUp: 'open',
  });
});

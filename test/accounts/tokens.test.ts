import { ok, operationsOf, outcome } from '../support/api.js';
import { signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { DAY, later, pass } from '../support/time.js';

const site = useSite({ servers: 2 });
const make = (maker, scopes, expiresAt?) =>
  maker.post('/v1/me/tokens', { name: 'my bot', scopes, expiresAt });
const using = async (made) => site.apis[1].as((await ok(made)).token);

test('every route holds a token to the scopes that the document gives', async () => {
  const ada = await signUp(site);
  await site.sql('UPDATE users SET is_host = true WHERE id = $1', [ada.id]);
  for (const scopes of [['read'], ['read', 'play'], ['account']]) {
    const limited = await using(make(ada, scopes));
    for (const { method, path, security, operationId } of operationsOf(site.api.document)) {
      if (operationId === 'signOut') continue;
      const allowed = security[0].bearer.every((scope) => scopes.includes(scope));
      if (allowed && path.endsWith('stream')) continue;
      const answer = await outcome(limited.send(method, path.replace(/{\w+}/g, '1')));
      expect([path, answer === '403 missing-scope']).toEqual([path, !allowed]);
    }
  }
});

test('a token that only reads can change nothing', () => {
  const writes = operationsOf(site.api.document).filter(
    ({ method, security }) => method !== 'get' && `${security[0].bearer}` === 'read',
  );
  expect(writes.map(({ operationId }) => operationId).sort()).toEqual([
    'createStreamTicket',
    'previewInvite',
    'previewMove',
    'previewTournament',
  ]);
});

test('tokens are listed with their last use, expire, and can be revoked by their owner alone', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const [brief, lasting] = [
    await ok(make(ada, ['Play'], later(site.time.at, DAY))),
    await ok(make(ada, ['read'])),
  ];
  expect(brief).toMatchObject({ scopes: ['read', 'play'], lastUsedAt: null });
  await pass(site, 3600);
  await ok(site.api.as(brief.token).get('/v1/me'));
  expect((await ok(ada.get('/v1/me/tokens'))).items).toMatchObject([
    { id: lasting.id, lastUsedAt: null },
    { id: brief.id, lastUsedAt: site.time.at.toISOString() },
    { name: null, current: true },
  ]);

  expect(await outcome(bo.delete(`/v1/me/tokens/${lasting.id}`))).toBe('404 not-found');
  await ok(ada.delete(`/v1/me/tokens/${lasting.id}`));
  await pass(site, DAY);
  for (const { token } of [brief, lasting]) {
    expect(await outcome(site.apis[1].as(token).get('/v1/me'))).toBe('401 unauthenticated');
  }
});

test('a token cannot make a stronger one', async () => {
  const tomorrow = later(site.time.at, DAY);
  const weak = await using(make(await signUp(site), ['account', 'read'], tomorrow));
  expect(await outcome(make(weak, ['play']))).toBe('403 missing-scope');
  expect(await outcome(make(weak, ['read'], later(tomorrow, 1)))).toBe('403 missing-scope');
  expect((await ok(make(weak, ['read'], null))).expiresAt).toBe(tomorrow);
});

test.each([
  [['admin'], undefined, 'scopes'],
  [[], undefined, 'scopes'],
  [['read'], '2001-01-01T00:00:00Z', 'expiresAt'],
  [['read'], '2040-02-30T00:00:00Z', 'expiresAt'],
  [['read'], '2040-01-01', 'expiresAt'],
  [['read'], '9999-12-31T23:59:59-05:00', 'expiresAt'],
])('scopes %j with expiry %s are refused for %s', async (scopes, expiresAt, field) => {
  expect((await make(await signUp(site), scopes, expiresAt)).body.errors).toMatchObject([
    { field },
  ]);
});

test('an account that is marked as a bot shows as one', async () => {
  const [robot, ada] = await signUpMany(site, 2);
  expect(await ok(robot.patch('/v1/me', { isBot: true }))).toMatchObject({
    id: robot.id,
    name: robot.name,
    isBot: true,
  });
  const { players } = await (await startGame([robot, ada])).read();
  expect(players.filter(({ isBot }) => isBot)).toMatchObject([{ id: robot.id, bot: null }]);
});

test('a route needs a token unless it is marked open, and none takes a bad one', async () => {
  for (const { method, path, security } of operationsOf(site.api.document)) {
    const url = path.replace(/{\w+}/g, '1');
    const open = security.some((scheme) => Object.keys(scheme).length === 0);
    expect([path, (await site.api.send(method, url)).status === 401]).toEqual([path, !open]);
    expect(await outcome(site.api.as('wrong').send(method, url))).toBe('401 unauthenticated');
  }
});

import { ok, outcome } from '../support/api.js';
import { dump } from '../support/database.js';
import { PASSWORD, signUp } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite({ servers: 2, env: { RATE_LIMIT: 'on' } });
const signIn = (name, password = PASSWORD, api = site.api) =>
  api.post('/v1/tokens', { name, password });
const register = (name, password = PASSWORD) => site.api.post('/v1/users', { name, password });

test('signing out revokes that token on every server, and no other token', async () => {
  const ada = await signUp(site, 'Ada');
  const second = await ok(signIn('  aDA '));
  expect(second.user).toMatchObject({ id: ada.id, name: 'Ada' });
  expect(await outcome(ada.on(1).get('/v1/me'))).toBe('200');

  expect(await outcome(ada.delete('/v1/tokens/current'))).toBe('204');
  expect(await outcome(ada.on(1).get('/v1/me'))).toBe('401 unauthenticated');
  expect(await outcome(site.api.as(second.token).get('/v1/me'))).toBe('200');
});

test('neither a password nor a token is stored as it is', async () => {
  const { token, id } = await signUp(site);
  const stored = await dump(site.databaseUrl);
  expect(stored).toContain(id);
  expect(stored).not.toContain(token.slice(4));
  expect(stored).not.toContain(PASSWORD);
  expect(stored).toContain('$argon2id$v=19$m=19456,t=2,p=1$');
});

test.each([
  ['Zoë', 'ZOE\u0308'],
  ['山田', ' 山田\u3000'],
  ['Straße', 'STRASSE'],
  ['ｂｏ', 'bo'],
  ['Νίκος', 'ΝΊΚΟΣ'],
  ['علی\u200cرضا', 'علیرضا'],
  ["Mary O'Neil", "mary  o'neil"],
])('%s is shown as typed, and %s is the same name', async (name, twin) => {
  expect((await ok(register(name))).user.name).toBe(name);
  expect(await outcome(register(twin))).toBe('409 name-taken');
  expect((await ok(signIn(twin))).user.name).toBe(name);
});

test.each([
  '<b>x</b>',
  'a\nb',
  '@everyone',
  'a\0',
  'a\ud800',
  "x'; DROP TABLE users;",
  'a\u202eb',
  '\u3164',
  '',
  'x'.repeat(33),
])('the name %j is refused by name', async (name) => {
  const { status, body } = await register(name);
  expect([status, body.errors.map(({ field }) => field)]).toEqual([400, ['name']]);
});

test('length is the only rule for a password, and its Unicode form does not matter', async () => {
  expect((await register('short', '1234567')).body.detail).toBe(
    'password must be 8 to 256 characters long.',
  );
  await ok(register('plain', 'ééééé éé'));
  expect(await outcome(signIn('plain', 'ééééé éé'.normalize('NFD')))).toBe('201');
  expect(await outcome(signIn('plain', 'eeeee ee'))).toBe('401 unauthenticated');
});

test('wrong passwords are throttled across servers, even when sent at once', async () => {
  const [target, other] = [await signUp(site), await signUp(site)];
  const guesses = Array.from({ length: 16 }, (_, n) =>
    outcome(signIn(target.name, `guess ${n}`, site.apis[n % 2])),
  );
  expect((await Promise.all(guesses)).filter((each) => each.startsWith('401'))).toHaveLength(10);

  const { status, headers } = await signIn(target.name);
  expect(status).toBe(429);
  expect(Number(headers['retry-after'])).toBeGreaterThan(800);
  expect(await outcome(signIn(other.name))).toBe('201');
});

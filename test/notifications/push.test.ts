import { contactOf } from '../../src/notifications/push/vapid.js';
import { readSettings } from '../../src/platform/settings.js';
import { ok, outcome } from '../support/api.js';
import { asBrowser } from '../support/http-receiver.js';
import { PASSWORD, playTurn, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { run } from '../support/process.js';
import { useSite } from '../support/site.js';
import { pass } from '../support/time.js';
import { until } from '../support/until.js';
import { hurry, settled, useReceiver } from './receivers.js';

const receiver = useReceiver();
const site = useSite({ env: { NOTICE_ALLOW_HOSTS: '127.0.0.1' } });

const PATH = '/v1/me/push-subscriptions';
const browser = (answer = [201]) => asBrowser(receiver.endpoint(answer));

async function subscribed(person, { answer, ...fields } = {}) {
  const device = browser(answer);
  const { id } = await ok(person.post(PATH, { ...device.subscription, ...fields }));
  return Object.assign(device, { id });
}

test('a browser can decrypt its notices, which name no card, even at the end', async () => {
  const { pushKey } = await ok(site.api.get('/v1/channels'));
  await site.restart();
  const [ada, bo] = await signUpMany(site, 2);
  const { subscription, calls, read } = browser();
  for (const status of ['201', '201']) {
    expect(await outcome(ada.post(PATH, subscription))).toBe(status);
  }
  const table = await startGame([ada, bo]);
  await playTurns(table);
  await settled(site);

  expect(calls[0].headers.authorization).toMatch(new RegExp(`^vapid t=.+, k=${pushKey}$`));
  expect(read().filter(({ kind }) => kind === 'game-over')).toEqual([
    {
      id: expect.any(String),
      kind: 'game-over',
      title: `${ada.name}, your game is over`,
      text: expect.stringContaining('Scores: '),
      gameId: table.id,
      url: null,
      rank: expect.any(Number),
    },
  ]);
  expect(JSON.stringify(read())).not.toMatch(/\b[RGB][1-5]\b/);
});

test('a lapsed subscription is switched off, and the guard covers push', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const [lapsed, inside] = [browser([410]).subscription, browser().subscription];
  inside.endpoint = inside.endpoint.replace('http://127.0.0.1', 'https://localhost');
  for (const each of [lapsed, inside]) {
    await ok(ada.post(PATH, { ...each, kinds: ['invited'] }));
  }
  const { id } = await ok(bo.post('/v1/games', { players: 2 }));
  await ok(bo.post(`/v1/games/${id}/invitations`, { name: ada.name }));
  await settled(site);
  const { items } = await ok(ada.get(PATH));
  expect(items.map(({ enabled }) => enabled)).toEqual([false, true]);
  expect(
    await site.sql('SELECT answer FROM deliveries WHERE channel_id = $1', [items[1].id]),
  ).toEqual([{ answer: 'address refused' }]);
});

test('turns are urgent, rank above the start, and share a topic only with their own kind', async () => {
  const people = await signUpMany(site, 2);
  const devices = await Promise.all(people.map((person) => subscribed(person)));
  const table = await startGame(people, { turnSeconds: 60 });
  await settled(site);
  await pass(site, 45);
  await settled(site);
  for (let turn = 0; turn < 2; turn++) await playTurn(table);
  await settled(site);

  const { calls, read } = devices[people.indexOf(table.seats[0])];
  const pushes = read().map((notice, n) => ({ ...notice, ...calls[n].headers }));
  pushes.sort((a, b) => a.rank - b.rank);
  expect(pushes.map(({ kind, urgency }) => `${kind} ${urgency}`)).toEqual([
    'game-started normal',
    'your-turn high',
    'time-running-out high',
    'your-turn high',
  ]);
  expect(new Set(pushes.map(({ rank }) => rank)).size).toBe(4);
  const [start, turn, reminder, nextTurn] = pushes.map(({ topic }) => topic);
  expect([start, nextTurn]).toEqual([undefined, turn]);
  expect(reminder).not.toBe(turn);
  expect(turn).toMatch(/^[\w-]{32}$/);
  await ok(people[0].post(`${table.path}/resign`));
});

test('a refusal is logged once, and a token is signed once an hour', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const { calls, url } = await subscribed(ada, { answer: [403], kinds: ['game-started'] });
  await startGame([ada, bo]);
  for (const minutes of [30, 31]) {
    await settled(site);
    site.time.at = new Date(+site.time.at + minutes * 60_000);
    await hurry(site);
  }
  await settled(site);

  const [first, second, third] = calls.map(({ headers }) => headers.authorization);
  expect([second === first, third === first]).toEqual([true, false]);
  const { host, origin } = new URL(url);
  expect(JSON.parse(Buffer.from(third.split('.')[1], 'base64url'))).toMatchObject({ aud: origin });
  expect(site.logged.map((line) => JSON.parse(line))).toMatchObject([
    { service: host, answer: 'HTTP 403' },
  ]);
  expect(site.logged[0]).not.toContain(url);
});

test('the contact is never a name that Apple refuses', () => {
  const hosts = ['localhost', 'nas', 'nas.local', 'goats.home.arpa', '192.168.1.2', '[::1]'];
  for (const publicUrl of [null, 'http://goats.org', ...hosts.map((host) => `https://${host}`)]) {
    expect(contactOf({ publicUrl })).toMatch(/^mailto:/);
  }
  expect(contactOf({ publicUrl: 'https://goats.org' })).toBe('https://goats.org');
});

test('a renewal keeps the id and the kinds, and brings no removed browser back', async () => {
  const ada = await signUp(site);
  const { id } = await subscribed(ada, { kinds: ['invited'] });
  const { url } = await subscribed(ada, { replaces: id });
  expect((await ok(ada.get(PATH))).items).toEqual([
    { id, endpoint: url, kinds: ['invited'], enabled: true },
  ]);
  await ok(ada.delete(`${PATH}/${id}`));
  expect(await outcome(ada.post(PATH, { ...browser().subscription, replaces: id }))).toBe(
    '404 not-found',
  );
});

describe('a subscription ends', () => {
  const signIn = async ({ name }, password = PASSWORD) =>
    site.api.as((await ok(site.api.post('/v1/tokens', { name, password }))).token);

  test('when its own device signs out, along with its waiting notices', async () => {
    const [ada, bo] = await signUpMany(site, 2);
    const phone = await signIn(ada);
    const lost = await subscribed(phone, { answer: [500], kinds: ['game-started'] });
    const kept = await subscribed(ada);
    await startGame([ada, bo]);
    await settled(site);
    await ok(phone.delete('/v1/tokens/current'));
    await hurry(site);
    await settled(site);
    expect(lost.calls).toHaveLength(1);

    await site.restart();
    const stored = () => site.sql('SELECT id FROM channels WHERE user_id = $1', [ada.id]);
    await until(async () => (await stored()).length < 2);
    expect(await stored()).toEqual([{ id: kept.id }]);
  });

  async function change(ada) {
    await ok(ada.put('/v1/me/password', { password: PASSWORD, newPassword: PASSWORD }));
    return PASSWORD;
  }

  async function reset({ name }) {
    const { exited, output } = run(['reset-password', name], { DATABASE_URL: site.databaseUrl });
    await exited;
    return /password is (\w+)/.exec(output())[1];
  }

  test.each([
    ['its owner', change],
    ['the host', reset],
  ])('when %s sets a new password, even one that names no token', async (_, setPassword) => {
    const ada = await signUp(site);
    const [older] = [await subscribed(ada), await subscribed(ada)];
    await site.sql('UPDATE channels SET token_id = NULL WHERE id = $1', [older.id]);
    expect((await ok(ada.get(PATH))).items).toHaveLength(2);
    const again = await signIn(ada, await setPassword(ada));
    expect((await ok(again.get(PATH))).items).toEqual([]);
  });
});

test('keys that could encrypt nothing are refused by name', async () => {
  const ada = await signUp(site);
  const keys = { p256dh: Buffer.alloc(65, 4).toString('base64url'), auth: 'short' };
  const { body } = await ada.post(PATH, { ...browser().subscription, keys });
  expect(body.errors.map(({ field }) => field)).toEqual(['keys.p256dh', 'keys.auth']);
});

test('the API says that mail is off, and mail cannot be turned on without PUBLIC_URL', async () => {
  expect((await ok(site.api.get('/v1/channels'))).mail).toBe(false);
  expect(await outcome(site.api.post('/v1/password-resets', { address: 'ada@example.com' }))).toBe(
    '409 mail-off',
  );
  expect(() => readSettings({ SMTP_URL: 'smtp://127.0.0.1' })).toThrow('PUBLIC_URL must be set');
});

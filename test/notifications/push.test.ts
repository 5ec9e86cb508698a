import { createECDH, randomBytes } from 'node:crypto';
import ece from 'http_ece';
import { readSettings } from '../../src/platform/settings.js';
import { ok, outcome } from '../support/api.js';
import { playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { settled, useReceiver } from './receivers.js';

const receiver = useReceiver();
const site = useSite({ env: { NOTICE_ALLOW_HOSTS: '127.0.0.1' } });

function browser(answer = [201]) {
  const privateKey = createECDH('prime256v1');
  const keys = {
    p256dh: privateKey.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const { url, calls } = receiver.endpoint(answer);
  const open = ({ body }) =>
    JSON.parse(ece.decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth }));
  return {
    calls,
    subscription: { endpoint: url, expirationTime: null, keys },
    read: () => calls.map(open),
  };
}

test('a browser can decrypt its notices, which name no card, even at the end', async () => {
  const { pushKey } = await ok(site.api.get('/v1/channels'));
  await site.restart();
  const [ada, bo] = await signUpMany(site, 2);
  const { subscription, calls, read } = browser();
  for (const status of ['201', '201']) {
    expect(await outcome(ada.post('/v1/me/push-subscriptions', subscription))).toBe(status);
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
    },
  ]);
  expect(JSON.stringify(read())).not.toMatch(/\b[RGB][1-5]\b/);
});

test('a lapsed subscription is switched off, and the guard covers push', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const [lapsed, inside] = [browser([410]).subscription, browser().subscription];
  inside.endpoint = inside.endpoint.replace('http://127.0.0.1', 'https://localhost');
  for (const each of [lapsed, inside]) {
    await ok(ada.post('/v1/me/push-subscriptions', { ...each, kinds: ['invited'] }));
  }
  const { id } = await ok(bo.post('/v1/games', { players: 2 }));
  await ok(bo.post(`/v1/games/${id}/invitations`, { name: ada.name }));
  await settled(site);
  const { items } = await ok(ada.get('/v1/me/push-subscriptions'));
  expect(items.map(({ enabled }) => enabled)).toEqual([false, true]);
  expect(
    await site.sql('SELECT answer FROM deliveries WHERE channel_id = $1', [items[1].id]),
  ).toEqual([{ answer: 'address refused' }]);
});

test('keys that could encrypt nothing are refused by name', async () => {
  const ada = await signUp(site);
  const keys = { p256dh: Buffer.alloc(65, 4).toString('base64url'), auth: 'short' };
  const { body } = await ada.post('/v1/me/push-subscriptions', { ...browser().subscription, keys });
  expect(body.errors.map(({ field }) => field)).toEqual(['keys.p256dh', 'keys.auth']);
});

test('the API says that mail is off, and mail cannot be turned on without PUBLIC_URL', async () => {
  expect((await ok(site.api.get('/v1/channels'))).mail).toBe(false);
  expect(await outcome(site.api.post('/v1/password-resets', { address: 'ada@example.com' }))).toBe(
    '409 mail-off',
  );
  expect(() => readSettings({ SMTP_URL: 'smtp://127.0.0.1' })).toThrow('PUBLIC_URL must be set');
});

import { Webhook } from 'standardwebhooks';
import { DeliveriesService } from '../../src/notifications/delivery/deliveries.service.js';
import { ok, outcome } from '../support/api.js';
import { playTurn, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { pass } from '../support/time.js';
import { until } from '../support/until.js';
import { hurry, PUBLIC_URL, settled, useReceiver } from './receivers.js';

const receiver = useReceiver();
const site = useSite({ servers: 2, env: { PUBLIC_URL, NOTICE_ALLOW_HOSTS: '127.0.0.1' } });

afterEach(() => site.sql('DELETE FROM channels'));
afterAll(() => expect(site.logged).toEqual([]));

async function hook(person, { answer, ...fields } = {}) {
  const endpoint = receiver.endpoint(answer);
  const webhook = await ok(person.post('/v1/me/webhooks', { url: endpoint.url, ...fields }));
  const path = `/v1/me/webhooks/${webhook.id}`;
  const deliveries = async () => (await ok(person.get(`${path}/deliveries`))).items;
  return Object.assign(endpoint, { path, secret: webhook.secret, deliveries });
}

test('a notice is signed, says what happened, and is sent once by two servers', async () => {
  const people = await signUpMany(site, 2);
  const table = await startGame(people);
  await settled(site);
  const [first, second] = table.seats;
  const endpoint = await hook(second);
  const { move } = await playTurn(table);
  await settled(site);

  const [{ headers, body }] = endpoint.calls;
  expect(
    new Webhook(endpoint.secret).sign(
      headers['webhook-id'],
      new Date(headers['webhook-timestamp'] * 1000),
      body,
    ),
  ).toBe(headers['webhook-signature']);
  expect(endpoint.bodies()).toEqual([
    {
      type: 'notice.your_turn',
      timestamp: site.time.at.toISOString(),
      data: {
        title: `${second.name}, it is your turn`,
        text: expect.stringMatching(`\n${first.name} plays \\w+ ${move.play[0][1]}s?\\.\nMove by `),
        gameId: table.id,
        url: `${PUBLIC_URL}/games/${table.id}`,
      },
    },
  ]);
  expect(await endpoint.deliveries()).toMatchObject([
    { id: headers['webhook-id'], status: 'sent', attempts: 1, answer: 'HTTP 204' },
  ]);
  expect(await outcome(first.get(`${endpoint.path}/deliveries`))).toBe('404 not-found');
  expect(await outcome(first.patch(endpoint.path, { enabled: false }))).toBe('404 not-found');
});

test('a player hears that time runs out, of each turn played for them, and of the forfeit', async () => {
  const table = await startGame(await signUpMany(site, 2), {
    turnSeconds: 60,
    visibility: 'public',
  });
  await playTurns(table, 2);
  const [absent] = table.seats;
  const endpoint = await hook(absent, { kinds: ['time-running-out', 'turn-played-for-you'] });
  await pass(site, 45);
  await settled(site);
  await pass(site, 15);
  for (let miss = 2; miss <= 3; miss++) {
    await playTurn(table);
    await pass(site, 60);
  }
  await settled(site);

  const notices = endpoint.bodies().map(({ data }) => data);
  expect(notices[0].text).toContain('Move by ');
  expect(notices.map(({ title }) => title.replace(`${absent.name}, `, '')).sort()).toEqual([
    'a turn was played for you',
    'a turn was played for you',
    'you have lost your seat',
    'your time is running out',
  ]);
});

test('only chosen kinds are sent, and chat formats show a name as typed', async () => {
  const [ada, bo] = [await signUp(site, 'a_d_a'), await signUp(site, 'ヤギ')];
  const discord = await hook(bo, { format: 'discord', kinds: ['invited'] });
  const slack = await hook(bo, { format: 'slack', kinds: ['invited'] });
  const { id } = await ok(ada.post('/v1/games', { players: 2 }));
  await ok(ada.post(`/v1/games/${id}/invitations`, { name: bo.name }));
  await settled(site);
  await ok(bo.post(`/v1/games/${id}/join`, {}));
  await settled(site);

  const title = 'ヤギ, you are invited to a game';
  const link = `${PUBLIC_URL}/games/${id}`;
  expect(discord.bodies()).toEqual([
    {
      content: `${title}\na\\_d\\_a invites you to a table for 2.\n<${link}>`,
      allowed_mentions: { parse: [] },
    },
  ]);
  expect(slack.bodies()).toEqual([
    {
      text: `${title}\na_d_a invites you to a table for 2.\n${link}`,
      mrkdwn: false,
      unfurl_links: false,
    },
  ]);
});

test('a played turn and a lapsed invitation are dropped; a turn outlasts a leaver', async () => {
  const table = await startGame(await signUpMany(site, 3));
  for (let turn = 0; turn < 2; turn++) await playTurn(table);
  await settled(site);
  const [ada, bo, cy] = table.seats;
  const ofAda = await hook(ada, { answer: [500], kinds: ['your-turn', 'invited'] });
  const ofBo = await hook(bo, { answer: [500], kinds: ['your-turn'] });
  const open = await ok(bo.post('/v1/games', { players: 2 }));
  await ok(bo.post(`/v1/games/${open.id}/invitations`, { name: ada.name }));
  await playTurn(table);
  await settled(site);
  await playTurn(table);
  await ok(ada.post(`/v1/games/${open.id}/decline`));
  await ok(cy.post(`${table.path}/resign`));
  await settled(site);

  ofAda.answer = ofBo.answer = [200];
  await hurry(site);
  await settled(site);
  expect((await ofAda.deliveries()).map(({ status }) => status)).toEqual(['dropped', 'dropped']);
  expect((await ofBo.deliveries()).map(({ status }) => status)).toEqual(['sent']);
  expect(ofBo.bodies().at(-1).data.text).toContain(`${cy.name} resigns.`);
});

describe('between two attempts', () => {
  const DAY = 86_400;

  /** The first attempt fails, `change` is made, and the answer is what became of the delivery. */
  async function retried(kind, change) {
    const people = await signUpMany(site, 3);
    const endpoints = await Promise.all(
      people.map((each) => hook(each, { answer: [500], kinds: [kind] })),
    );
    const table = await startGame(people, { turnSeconds: DAY });
    if (kind === 'time-running-out') await pass(site, DAY * 0.8);
    await settled(site);
    const [mover] = table.seats;
    const endpoint = endpoints[people.indexOf(mover)];
    await change(table, ...table.seats);
    endpoint.answer = [200];
    await hurry(site);
    await settled(site);
    const sql = `SELECT status FROM deliveries d JOIN channels c ON c.id = channel_id WHERE user_id = $1`;
    const [{ status }] = await site.sql(sql, [mover.id]);
    return { status, texts: endpoint.bodies().map(({ data }) => data.text) };
  }
  const moreTime = (seconds) => (table, _, other) =>
    ok(other.post(`${table.path}/more-time`, { seconds }));

  test.each([
    ['time-running-out', 'more time', moreTime(DAY)],
    ['time-running-out', 'a vacation', (_, me) => ok(me.put('/v1/me/vacation', { days: 2 }))],
    ['game-started', 'a resignation', (table, me) => ok(me.post(`${table.path}/resign`))],
    ['game-started', 'the end', (table, _, other) => ok(other.post(`${table.path}/resign`))],
    [
      'your-turn',
      'a suspension',
      (_, me) => site.sql('UPDATE users SET suspended = true WHERE id = $1', [me.id]),
    ],
  ])('%s is dropped after %s', async (kind, _, change) => {
    expect(await retried(kind, change)).toEqual({ status: 'dropped', texts: [expect.any(String)] });
  });

  test('a reminder that still holds names the new deadline', async () => {
    const { status, texts } = await retried('time-running-out', moreTime(60));
    const [first, second] = texts.map((text) => Date.parse(/Move by (.*)\./.exec(text)[1]));
    expect([status, second - first]).toEqual(['sent', 60_000]);
  });
});

test('a URL that is added twice is called once, and either secret verifies the call', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const first = await hook(ada, { kinds: ['game-started', 'game-over'] });
  const second = await hook(ada, { url: first.url, kinds: ['game-started'] });
  const table = await startGame([ada, bo]);
  await settled(site);
  await ok(bo.post(`${table.path}/resign`));
  await settled(site);

  expect(first.bodies().map(({ type }) => type)).toEqual([
    'notice.game_started',
    'notice.game_over',
  ]);
  for (const { headers, body } of first.calls) {
    const signed = [headers['webhook-id'], new Date(headers['webhook-timestamp'] * 1000), body];
    expect(headers['webhook-signature'].split(' ').sort()).toEqual(
      [first, second].map(({ secret }) => new Webhook(secret).sign(...signed)).sort(),
    );
  }
});

test.each([
  ['slack', 403],
  ['slack', 404],
  ['discord', 401],
  ['standard', 410],
])("%s's %i is final, and the owner hears of it once", async (format, status) => {
  const [ada, bo] = await signUpMany(site, 2);
  const dead = await hook(ada, { format, answer: [status], kinds: ['game-started'] });
  await hook(ada, { format, url: dead.url, kinds: ['game-started'] });
  const chat = await hook(ada, { format: 'slack', kinds: ['invited'] });
  const program = await hook(ada, { kinds: ['invited'] });
  await startGame([ada, bo]);
  await settled(site);
  await hurry(site);
  await settled(site);

  expect([dead.calls.length, program.calls.length]).toEqual([1, 0]);
  expect(chat.bodies()).toMatchObject([
    { text: expect.stringContaining('switched off a webhook') },
  ]);
  expect(await chat.deliveries()).toMatchObject([{ kind: 'webhook-off', status: 'sent' }]);
  const off = { enabled: false, failingSince: expect.any(String) };
  expect((await ok(ada.get('/v1/me/webhooks'))).items).toMatchObject([off, off, {}, {}]);
});

test('news that a webhook is off is dropped once it is on again', async () => {
  const ada = await signUp(site);
  const dead = await hook(ada, { answer: [410] });
  const chat = await hook(ada, { format: 'discord', answer: [500] });
  await ok(ada.post(`${dead.path}/test`));
  await settled(site);
  await ok(ada.patch(dead.path, { enabled: true }));
  await hurry(site);
  await settled(site);
  expect(await chat.deliveries()).toMatchObject([{ kind: 'webhook-off', status: 'dropped' }]);
});

test('a wait that was reckoned by a fast clock ends when the clock is right again', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const endpoint = await hook(ada, { answer: [429, { 'retry-after': '1' }], kinds: ['invited'] });
  const { id } = await ok(bo.post('/v1/games', { players: 2 }));
  await ok(bo.post(`/v1/games/${id}/invitations`, { name: ada.name }));
  await settled(site);
  await site.sql(`UPDATE channels SET quiet_until = quiet_until + interval '30 days'`);
  endpoint.answer = [200];
  await hurry(site);
  await settled(site);
  expect(await endpoint.deliveries()).toMatchObject([{ status: 'sent' }]);
});

test('a 429 is waited out; lasting failure switches a webhook off until its owner says', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const endpoint = await hook(ada, {
    answer: [429, { 'retry-after': '600' }],
    kinds: ['game-started'],
  });
  const retry = async (hours) => {
    site.time.at = new Date(+site.time.at + hours * 3_600_000);
    await hurry(site);
    await settled(site);
  };
  await startGame([ada, bo], { turnSeconds: null });
  await settled(site);
  await retry(0);
  expect(endpoint.calls).toHaveLength(1);

  endpoint.answer = [500];
  for (let attempt = 2; attempt <= 10; attempt++) await retry(8);
  expect(new Set(endpoint.calls.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  expect((await ok(ada.get('/v1/me/webhooks'))).items[0].enabled).toBe(false);
  expect(await ok(ada.patch(endpoint.path, { enabled: true }))).toMatchObject({
    enabled: true,
    failingSince: null,
  });
  endpoint.answer = [200];
  await retry(0);
  expect(await endpoint.deliveries()).toMatchObject([{ status: 'sent', attempts: 11 }]);
});

test('no redirect is followed, and a name that leads to loopback is never connected to', async () => {
  const ada = await signUp(site);
  const target = receiver.endpoint();
  const redirect = await hook(ada, { answer: [307, { location: target.url }] });
  const named = await hook(ada, {
    url: target.url.replace('http://127.0.0.1', 'https://localhost'),
  });
  const before = receiver.connections;
  for (const { path } of [redirect, named]) await ok(ada.post(`${path}/test`));
  await settled(site);
  expect(await redirect.deliveries()).toMatchObject([{ status: 'failed', answer: 'HTTP 307' }]);
  expect(await named.deliveries()).toMatchObject([{ status: 'failed', answer: 'address refused' }]);
  expect(receiver.connections - before).toBe(1);
});

test('unusable URLs are refused by name', async () => {
  const ada = await signUp(site);
  for (const url of [
    'goats',
    'ftp://example.com',
    'http://example.com',
    'https://10.0.0.1',
    'https://[::1]',
    'https://0x7f000002',
    'https://example.com/a\nb',
    `https://example.com/${'é'.repeat(500)}`,
  ]) {
    const { body } = await ada.post('/v1/me/webhooks', { url });
    expect([url, body.errors?.[0].field]).toEqual([url, 'url']);
  }
});

test('a silent receiver holds up no other user and no shutdown; old deliveries are pruned, unless pending', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const silent = await hook(ada, { answer: null });
  const prompt = await hook(bo);
  await Promise.all(Array.from({ length: 40 }, () => ok(ada.post(`${silent.path}/test`))));
  await until(() => silent.calls.length >= 10);
  const began = Date.now();
  await ok(bo.post(`${prompt.path}/test`));
  await until(async () => (await prompt.deliveries())[0].status === 'sent');
  expect(silent.calls.length).toBeLessThanOrEqual(20);
  await site.stop();
  expect(Date.now() - began).toBeLessThan(5000);
  expect(
    await site.sql(`SELECT FROM deliveries WHERE status = 'pending' AND attempts = 0`),
  ).toHaveLength(40);

  site.time.at = new Date(+site.time.at + 31 * 86_400_000);
  await site.start();
  await site.app().get(DeliveriesService).prune(site.time.at);
  expect(await prompt.deliveries()).toEqual([]);
  expect(await site.sql(`SELECT FROM deliveries WHERE status = 'pending'`)).toHaveLength(40);
});

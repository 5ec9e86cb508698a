import { DataSource } from 'typeorm';
import { ChatNotices1798899000000 } from '../../migrations/1798899000000-chat-notices.js';
import { ok } from '../support/api.js';
import { asBrowser } from '../support/http-receiver.js';
import { signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { hurry, PUBLIC_URL, settled, useReceiver } from './receivers.js';

const receiver = useReceiver();
const site = useSite({ env: { PUBLIC_URL, NOTICE_ALLOW_HOSTS: '127.0.0.1' } });

afterAll(() => expect(site.logged).toEqual([]));

async function sendAll() {
  await settled(site);
  await hurry(site);
  await settled(site);
}

/** A game whose first player hears of its chat by webhook. */
async function seated(size = 2) {
  const people = await signUpMany(site, size);
  const { id } = await startGame(people);
  const hook = receiver.endpoint();
  await ok(people[0].post('/v1/me/webhooks', { url: hook.url, kinds: ['chat'] }));
  const say = (person) => ok(person.post(`/v1/games/${id}/chat`, { text: 'A secret' }));
  const read = (message) =>
    ok(people[0].put(`/v1/games/${id}/chat/read`, { messageId: message.id }));
  return { id, people, hook, say, read };
}

test('a table sends one notice, without the text, until its chat is read', async () => {
  const { id, people, hook, say, read } = await seated();
  const [ada, bo] = people;
  await say(ada);
  await sendAll();
  expect(hook.calls).toEqual([]);

  await Promise.all([say(bo), say(bo), say(bo)]);
  await sendAll();
  const last = await say(bo);
  await sendAll();
  expect(hook.bodies()).toEqual([
    {
      type: 'notice.chat',
      timestamp: expect.any(String),
      data: {
        title: `${ada.name}, there is a new message at your table`,
        text: 'Open the game to read it.',
        gameId: id,
        url: `${PUBLIC_URL}/games/${id}`,
      },
    },
  ]);
  await read(last);
  await say(bo);
  await sendAll();
  expect(hook.calls).toHaveLength(2);
});

test('a notice whose message is read meanwhile is dropped, and does not hold the next back', async () => {
  const { people, hook, say, read } = await seated();
  const first = await say(people[1]);
  await settled(site);
  await read(first);
  await say(people[1]);
  await sendAll();
  expect(hook.calls).toHaveLength(1);
});

test('a blocked author causes no notice, and silences nobody else', async () => {
  const { people, hook, say } = await seated(3);
  const [ada, bo, cy] = people;
  await say(bo);
  await settled(site);
  await ok(ada.put(`/v1/me/blocks/${bo.name}`));
  await say(bo);
  await sendAll();
  expect(hook.calls).toEqual([]);
  await say(cy);
  await sendAll();
  expect(hook.calls).toHaveLength(1);
});

test('its push ranks below the others of its game, and replaces none', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const { subscription, calls, read } = asBrowser(receiver.endpoint([201]));
  await ok(ada.post('/v1/me/push-subscriptions', subscription));
  const { id } = await startGame([ada, bo]);
  await settled(site);
  await ok(bo.post(`/v1/games/${id}/chat`, { text: 'Hello' }));
  await sendAll();
  expect(read().at(-1)).toMatchObject({ kind: 'chat', rank: 0 });
  expect(read()[0].rank).toBeGreaterThan(0);
  expect([calls.at(-1).headers.urgency, calls.at(-1).headers.topic]).toEqual(['normal', undefined]);
});

test('a new webhook for a program gets chat only if it asks', async () => {
  const ada = await signUp(site);
  const kindsOf = async (format) =>
    (await ok(ada.post('/v1/me/webhooks', { url: receiver.endpoint().url, format }))).kinds;
  expect(await kindsOf('standard')).not.toContain('chat');
  expect(await kindsOf('discord')).toContain('chat');
});

test('an upgrade leaves chat off on webhooks, and where every kind was off', async () => {
  const ada = await signUp(site);
  await ok(ada.post('/v1/me/webhooks', { url: receiver.endpoint().url, format: 'slack' }));
  for (const kinds of [['invited', 'chat'], ['chat']]) {
    const { subscription } = asBrowser(receiver.endpoint());
    await ok(ada.post('/v1/me/push-subscriptions', { ...subscription, kinds }));
  }
  await site
    .app()
    .get(DataSource)
    .transaction(async ({ queryRunner }) => {
      await queryRunner.query('ALTER TABLE deliveries DROP message_id');
      await new ChatNotices1798899000000().up(queryRunner);
    });
  expect((await ok(ada.get('/v1/me/webhooks'))).items[0].kinds).not.toContain('chat');
  const { items } = await ok(ada.get('/v1/me/push-subscriptions'));
  expect(items.map(({ kinds }) => kinds)).toEqual([['invited', 'chat'], []]);
});

import supertest from 'supertest';
import { networkOf } from '../../src/platform/throttle/network.js';
import { ok, outcome } from '../support/api.js';
import { signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { follow } from '../support/stream.js';
import { until } from '../support/until.js';

const keyed = (key) => ({ 'Idempotency-Key': key });

describe('with limits off', () => {
  const site = useSite({ servers: 2 });

  test('copies of a request with one key create one game, for each user', async () => {
    const [ada, bo] = await signUpMany(site, 2);
    const create = (who, body) => who.post('/v1/games', body, keyed('first'));
    expect(await outcome(create(ada, { players: 2, bots: ['easy', 'easy'] }))).toBe(
      '400 invalid-request',
    );
    const copies = await Promise.all(
      Array.from({ length: 10 }, (_, n) => ok(create(ada.on(n), { players: 2, turnSeconds: 60 }))),
    );
    const { id } = await ok(create(ada, { turnSeconds: 60, players: 2 }));
    expect(copies.map((copy) => copy.id)).toEqual(Array(10).fill(id));
    expect((await ok(ada.get('/v1/games'))).items).toHaveLength(1);

    expect(await outcome(create(ada, { players: 3 }))).toBe('422 idempotency-key-reused');
    expect((await ok(create(bo, { players: 3 }))).id).not.toBe(id);
    expect(await outcome(ada.post('/v1/games', { players: 2 }, keyed('k'.repeat(256))))).toBe(
      '400 invalid-request',
    );
  });

  test('a key makes chat, more time and seating a bot safe to repeat', async () => {
    const table = await startGame(await signUpMany(site, 2));
    const bo = table.seats[1];
    const { id } = await ok(bo.post('/v1/games', { players: 2 }));
    const twice = async (path, body) => [
      await ok(bo.post(path, body, keyed(path))),
      await ok(bo.post(path, body, keyed(path))),
    ];
    const [said, saidAgain] = await twice(`${table.path}/chat`, { text: 'hello' });
    const [given, givenAgain] = await twice(`${table.path}/more-time`, { seconds: 60 });
    const [, seatedAgain] = await twice(`/v1/games/${id}/bots`, { level: 'easy' });
    expect([saidAgain, givenAgain.deadline, seatedAgain.players.length]).toEqual([
      said,
      given.deadline,
      2,
    ]);
  });

  test("a list's ETag gives 304 to its viewer, and no cache may share it", async () => {
    const [ada, bo] = await signUpMany(site, 2);
    await startGame([ada, bo]);
    const { headers } = await ada.get('/v1/games');
    expect(headers).toMatchObject({
      'cache-control': 'private, no-cache',
      vary: expect.stringContaining('Authorization'),
    });
    expect(await outcome(ada.on(1).get('/v1/games', { 'If-None-Match': headers.etag }))).toBe(
      '304',
    );
    expect(await outcome(bo.get('/v1/games', { 'If-None-Match': headers.etag }))).toBe('200');
  });

  test('a page on any origin may send a token, and read errors and headers', async () => {
    const Origin = 'https://client.example';
    const asked = {
      Origin,
      'Access-Control-Request-Method': 'PATCH',
      'Access-Control-Request-Headers': 'authorization,idempotency-key',
    };
    const preflight = await supertest(site.api.url).options('/v1/me').set(asked).expect(204);
    expect(preflight.headers).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-allow-methods': expect.stringContaining('PATCH'),
      'access-control-allow-headers': 'authorization,idempotency-key',
    });
    const { status, headers } = await site.api.get('/v1/me', { Origin });
    expect([
      status,
      headers['access-control-allow-origin'],
      headers['access-control-allow-credentials'],
    ]).toEqual([401, '*', undefined]);
    expect(headers['access-control-expose-headers']).toContain('Retry-After');
  });

  test('an OPTIONS request that is no preflight is answered like one', async () => {
    await supertest(site.api.url).options('/v1/games').expect(204);
  });
});

/** How many of `count` requests are served, and the last answer. */
async function flood(url, count, headersOf) {
  let [served, last] = [0, undefined];
  for (let n = 0; n < count; n += 50) {
    const answers = await Promise.all(
      Array.from({ length: 50 }, (_, m) => fetch(`${url}/v1/me`, { headers: headersOf(n + m) })),
    );
    await Promise.all(answers.map((answer) => answer.text()));
    served += answers.filter(({ status }) => status !== 429).length;
    last = answers.at(-1);
  }
  return { served, last };
}
const from = (n) => ({ 'X-Forwarded-For': `198.51.100.${n % 200}` });

describe('with limits on', () => {
  const site = useSite({ env: { RATE_LIMIT: 'on' } });

  test('there are quotas on open tables, tokens and streams', async () => {
    const ada = await signUp(site);
    const fill = async (most, add) => {
      for (let n = 0; n < most; n++) await ok(add());
      return outcome(add());
    };
    expect(await fill(100, () => ada.post('/v1/games', { players: 2 }))).toBe('409 quota-reached');
    expect(await fill(50, () => ada.post('/v1/me/tokens', { name: 'x', scopes: ['read'] }))).toBe(
      '409 quota-reached',
    );

    const open = () => follow(site.api, '/v1/me/stream', ada.token);
    const streams = await Promise.all(Array.from({ length: 200 }, open));
    expect(await outcome(ada.get('/v1/me/stream'))).toBe('409 quota-reached');
    streams[0].close();
    await until(async () => (await open()).status === 200);
  });

  test('an address is limited before sign-in, whatever it claims; its users are counted apart', async () => {
    const ada = await signUp(site);
    const { served, last } = await flood(site.api.url, 650, from);
    expect(served).toBeLessThanOrEqual(600);
    expect([last.status, Number(last.headers.get('retry-after')) > 0]).toEqual([429, true]);
    expect(await outcome(site.api.get('/health/ready'))).toBe('200');
    expect(
      (await flood(site.api.url, 6050, () => ({ authorization: `Bearer ${ada.token}` }))).served,
    ).toBe(6000);
  });
});

describe('behind a trusted proxy', () => {
  const site = useSite({ env: { RATE_LIMIT: 'on', TRUST_PROXY: 'loopback' } });

  test('each forwarded address is counted by itself', async () => {
    expect((await flood(site.api.url, 650, from)).served).toBe(650);
  });
});

test('an IPv6 /64 is one address, and so are both spellings of an IPv4 one', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:db8:0:0:ffff::2'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
  expect(networkOf('::ffff:198.51.100.7')).toBe('198.51.100.7');
});

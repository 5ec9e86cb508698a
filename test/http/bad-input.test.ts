import { randomUUID } from 'node:crypto';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { ok, operationsOf, outcome } from '../support/api.js';
import { signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite();
const JSON_TYPE = { 'Content-Type': 'application/json' };
let ada, table;

beforeAll(async () => {
  table = await startGame(await signUpMany(site, 2));
  ada = table.seats[0];
  await site.sql('UPDATE users SET is_host = true WHERE id = $1', [ada.id]);
});

afterAll(() => expect(site.logged).toEqual([]));

test.each([
  ['{"players":', 'body'],
  ['null', 'body'],
  ['[]', 'body'],
  [`{"rules":${'['.repeat(20_000)}${']'.repeat(20_000)}}`, 'body'],
  ['{"colour":1}', 'colour'],
  ['{"__proto__":{}}', '__proto__'],
  ['{"toString":1}', 'toString'],
])('every route that takes a body refuses bad body %#', async (body, field) => {
  for (const { method, path } of operationsOf(site.api.document).filter(
    (each) => each.requestBody,
  )) {
    const answer = await ada.send(method, path.replace(/{\w+}/g, table.id), body, JSON_TYPE);
    expect([path, answer.status, answer.body.errors?.[0].field]).toEqual([path, 400, field]);
  }
});

test.each([
  [{}, 'players'],
  [{ players: '2' }, 'players'],
  [{ players: 2.5 }, 'players'],
  [{ players: 6 }, 'players'],
  [{ players: [2] }, 'players'],
  [{ players: 2, visibility: null }, 'visibility'],
  [{ players: 2, visibility: ['public'] }, 'visibility'],
  [{ players: 2, rules: null }, 'rules'],
  [{ players: 2, rules: [] }, 'rules'],
  [{ players: 2, rules: { claim: null } }, 'rules.claim'],
  [{ players: 2, rules: { finalRound: 'yes' } }, 'rules.finalRound'],
  [{ players: 2, rules: { jokers: true } }, 'rules.jokers'],
])('the table %j is refused for %s', async (body, field) => {
  expect((await ada.post('/v1/games', body)).body.errors.map((each) => each.field)).toEqual([
    field,
  ]);
  expect(await site.sql('SELECT id FROM games')).toEqual([{ id: table.id }]);
});

test.each([
  [{ turn: 1e30 }, 'turn'],
  [{ turn: null }, 'turn'],
  [{ play: 'R1' }, 'play'],
  [{ play: [['R1']] }, 'play'],
  [{ play: ['R6'] }, 'play'],
  [{ take: ['R1\0'] }, 'take'],
  [{ take: Array(21).fill('R1') }, 'take'],
  [{ claim: 'blue 3' }, 'claim'],
  [{ claim: { color: 'pink', value: 3 } }, 'claim.color'],
])('a move with %j is refused for %s', async (change, field) => {
  const { body } = await ada.post(`${table.path}/moves`, {
    turn: 1,
    play: ['R1'],
    take: ['R1'],
    ...change,
  });
  expect(body.errors.map((each) => each.field)).toEqual([field]);
});

test('ids, cursors and numbers that are not ours', async () => {
  for (const id of ['1', '%00', randomUUID()]) {
    expect(await outcome(ada.get(`/v1/games/${id}`))).toBe('404 not-found');
  }
  for (const url of [
    '/v1/games/%ff',
    '/v1/games?cursor=abc',
    '/v1/games?limit=0',
    '/v1/games?limit=1&limit=2',
    '/v1/games?player=%00',
    '/v1/games?stauts=open',
    `${table.path}/events?after=99999999999999999999`,
    `${table.path}/events?cursor=LTE`,
    `${table.path}/positions/-1`,
  ]) {
    expect([url, await outcome(ada.get(url))]).toEqual([url, '400 invalid-request']);
  }
  expect((await ok(ada.get(`/v1/games/${table.id.toUpperCase()}`))).id).toBe(table.id);
  expect((await ok(ada.get(`${table.path}/events?after=2000000000`))).items).toEqual([]);
});

test('a body that is too large, or not marked as JSON', async () => {
  expect(await outcome(ada.post('/v1/games', { pad: 'x'.repeat(65_536) }))).toBe(
    '413 body-too-large',
  );
  const { status, body } = await ada.post('/v1/games', '{"players":2}');
  expect([status, body.detail]).toEqual([
    415,
    expect.stringContaining("-H 'Content-Type: application/json'"),
  ]);
});

test('a byte-order mark, CRLF and an empty body are all fine', async () => {
  const join = `${table.path}/join`;
  expect(await outcome(ada.post(join, '\ufeff{\r\n"invite": "x"\r\n}\r\n', JSON_TYPE))).toBe('200');
  expect(await outcome(ada.post(join, '', JSON_TYPE))).toBe('200');
  expect(await outcome(ada.post(join, ''))).toBe('200');
  expect(await outcome(ada.delete('/v1/tokens/current', { all: true }))).toBe(
    '400 invalid-request',
  );
});

test("the framework's own errors are problem documents", async () => {
  const unknown = await ada.get('/v2');
  expect([unknown.status, unknown.type]).toEqual([404, 'application/problem+json']);
  expect(await outcome(ada.get('/nowhere', { 'X-Pad': 'x'.repeat(20_000) }))).toBe(
    '431 headers-too-large',
  );
  const socket = connect(Number(new URL(site.api.url).port), '127.0.0.1');
  socket.write('hello\r\n\r\n');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 400 .*problem\+json.*"invalid-request"/s);
});

test('Swagger UI is served with nothing from another host', async () => {
  const page = (await site.api.get('/docs')).text;
  const assets = [...page.matchAll(/(?:src|href)=["']([^"'#]+)/g)].map(
    ([, url]) => new URL(url, `${site.api.url}/docs`),
  );
  expect(assets.length).toBeGreaterThan(3);
  for (const { origin, pathname } of assets) {
    expect([origin, (await site.api.get(pathname)).status]).toEqual([site.api.url, 200]);
  }
  expect(site.api.document.openapi).toBe('3.1.0');
});

import { ok, outcome } from '../support/api.js';
import { signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite({ servers: 2, env: { RATE_LIMIT: 'on' } });
const texts = ({ items }) => items.map(({ text }) => text);

async function tableOfTwo(settings?) {
  const [ada, bo] = await signUpMany(site, 2);
  const { path, read } = await startGame([ada, bo], settings);
  return { ada, bo, path, read, chat: `${path}/chat`, notes: `${path}/notes` };
}

/** How each route of chat and notes answers this caller, where all four agree. */
async function accessOf(caller, path) {
  const outcomes = await Promise.all([
    outcome(caller.get(`${path}/chat`)),
    outcome(caller.post(`${path}/chat`, { text: 'psst' })),
    outcome(caller.get(`${path}/notes`)),
    outcome(caller.put(`${path}/notes`, { text: 'hm' })),
  ]);
  return [...new Set(outcomes)].join();
}

test('players read the chat in order and by pages, under present names, outside the log', async () => {
  const { ada, bo, chat, read } = await tableOfTwo();
  const first = await ok(ada.post(chat, { text: 'one' }));
  await ok(bo.on(1).post(chat, { text: 'two' }));
  await ok(ada.post(chat, { text: 'three' }));
  await ok(ada.patch('/v1/me', { name: 'Countess' }));

  const page = await ok(bo.get(`${chat}?limit=2`));
  expect(page.items[0]).toEqual({ ...first, author: { id: ada.id, name: 'Countess' } });
  const rest = await ok(bo.get(`${chat}?cursor=${page.nextCursor}`));
  expect([texts(page), texts(rest), rest.nextCursor]).toEqual([['one', 'two'], ['three'], null]);
  expect(texts(await ok(bo.get(`${chat}?after=${first.id}`)))).toEqual(['two', 'three']);
  expect(await outcome(bo.get(`${chat}?cursor=nonsense`))).toBe('400 invalid-request');
  expect((await read()).version).toBe(1);
});

test("notes are each player's own, and an empty text removes them", async () => {
  const { ada, bo, notes } = await tableOfTwo();
  await ok(ada.put(notes, { text: 'first' }));
  await ok(ada.put(notes, { text: 'second' }));
  expect(await ok(ada.on(1).get(notes))).toEqual({ text: 'second' });
  expect(await ok(bo.get(notes))).toEqual({ text: '' });

  await ok(ada.put(notes, { text: '' }));
  expect(await site.sql('SELECT FROM notes WHERE user_id = $1', [ada.id])).toEqual([]);
});

test.each([
  ['public', '403 not-a-player'],
  ['private', '404 not-found'],
])('at a %s table, neither is open to a stranger or a leaver', async (visibility, refusal) => {
  const [ada, bo] = await signUpMany(site, 2);
  const { id, invite } = await ok(ada.post('/v1/games', { players: 3, visibility }));
  const path = `/v1/games/${id}`;
  expect(await accessOf(site.api, path)).toBe('401 unauthenticated');
  expect(await accessOf(bo, path)).toBe(refusal);

  await ok(bo.post(`${path}/join`, { invite }));
  expect(await accessOf(bo.on(1), path)).toBe('200,201');
  await ok(bo.post(`${path}/leave`));
  expect(await accessOf(bo.on(1), path)).toBe(refusal);
  expect(texts(await ok(ada.get(`${path}/chat`)))).toEqual(['psst']);
});

describe('text stays text', () => {
  let table;
  beforeAll(async () => (table = await tableOfTwo()));

  test.each(
    [
      ['<script>alert(1)</script> **&amp;**'],
      ['@everyone'],
      ["'; DROP TABLE messages; -- $1 \\"],
      ['  山田 مرحبا e\u0308\t👩‍👩‍👧\n'],
      ['🐐'.repeat(1000)],
      ['a\r\nb\rc', 'a\nb\nc'],
    ].map(([text, kept = text]) => ({ text, kept })),
  )('text $# is kept', async ({ text, kept }) => {
    const { ada, bo, chat, notes } = table;
    await ok(ada.post(chat, { text }));
    await ok(ada.put(notes, { text }));
    expect(texts(await ok(bo.get(chat))).at(-1)).toBe(kept);
    expect(await ok(ada.get(notes))).toEqual({ text: kept });
  });

  test.each([
    ['chat', 'a\0'],
    ['chat', 'a\ud800'],
    ['chat', ' \n'],
    ['chat', 'x'.repeat(1001)],
    ['chat', ['x']],
    ['notes', 'a\0'],
    ['notes', 'x'.repeat(5001)],
    ['notes', null],
  ])('bad text for %s is refused by name, and changes nothing (%#)', async (route, text) => {
    const { ada, [route]: url } = table;
    const before = await ok(ada.get(url));
    const { status, body } = await ada.send(route === 'chat' ? 'post' : 'put', url, { text });
    expect([status, body.errors.map(({ field }) => field)]).toEqual([400, ['text']]);
    expect(await ok(ada.get(url))).toEqual(before);
  });
});

test('a flood is cut off across servers, and silences nobody else', async () => {
  const [ada, bo] = [await signUp(site), await signUp(site)];
  const chat = `${(await startGame([ada, bo])).path}/chat`;
  const flood = Array.from({ length: 22 }, (_, n) => ada.on(n).post(chat, { text: `${n}` }));
  expect((await Promise.all(flood)).filter(({ status }) => status === 429)).toHaveLength(2);
  await ok(bo.post(chat, { text: 'Enough.' }));
  expect((await ok(bo.get(chat))).items).toHaveLength(21);
});

import { ok, outcome } from '../support/api.js';
import { signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { follow } from '../support/stream.js';

const site = useSite();
const block = (me, other) => ok(me.put(`/v1/me/blocks/${other.id}`));
const open = async (creator, ...others) => {
  const path = `/v1/games/${(await ok(creator.post('/v1/games', { players: 4, visibility: 'public' }))).id}`;
  for (const other of others) await ok(other.post(`${path}/join`));
  return path;
};
const seatedAt = async (path) => (await ok(site.api.get(path))).players.map(({ id }) => id);

test("a blocked user's chat does not reach me by the list, the stream or the unread marks", async () => {
  const [me, pest, friend] = await signUpMany(site, 3);
  const { path } = await startGame([me, pest, friend]);
  expect(await outcome(me.get(`/v1/me/blocks/${pest.id}`))).toBe('404 not-found');
  await block(me, pest);
  await ok(me.get(`/v1/me/blocks/${pest.id}`));
  const stream = await follow(site.api, '/v1/me/stream', me.token);
  await stream.take(1);
  await ok(pest.post(`${path}/chat`, { text: 'boo' }));
  const kind = await ok(friend.post(`${path}/chat`, { text: 'hello' }));
  expect((await stream.take(2))[1].message).toEqual(kind);
  stream.close();
  expect([
    (await ok(me.get(`${path}/chat`))).items,
    (await ok(me.get('/v1/me/unread'))).items[0].count,
  ]).toEqual([[kind], 1]);
  expect((await ok(friend.get(`${path}/chat`))).items).toHaveLength(2);
});

test('a block parts two who sit at an open table, and keeps them from meeting at another', async () => {
  const [me, pest, friend] = await signUpMany(site, 3);
  const [mine, shared, theirs, later] = [
    await open(me, pest),
    await open(friend, me, pest),
    await open(pest),
    await open(friend, me),
  ];
  await ok(friend.post(`${later}/invitations`, { name: pest.name }));
  await block(me, pest);
  expect([await seatedAt(mine), await seatedAt(shared)]).toEqual([[me.id], [friend.id, pest.id]]);
  for (const attempt of [
    pest.post(`${later}/join`),
    pest.post(`${mine}/join`),
    me.post(`${theirs}/join`),
    me.post(`${mine}/invitations`, { name: pest.name }),
  ])
    expect(await outcome(attempt)).toBe('403 not-admitted');
  for (const list of ['games?joinable=true', 'me/invitations'])
    expect((await pest.get(`/v1/${list}`)).text).not.toContain(later.slice(-36));
});

test('a rematch leaves out whoever I have blocked', async () => {
  const [me, pest, friend] = await signUpMany(site, 3);
  const [three, two] = [await startGame([me, pest, friend]), await startGame([me, pest])];
  for (const { path } of [three, two]) await ok(me.post(`${path}/resign`));
  await block(me, pest);
  expect(await ok(me.post(`${three.path}/rematch`))).toMatchObject({ size: 2 });
  expect((await ok(pest.get('/v1/me/invitations'))).items).toEqual([]);
  expect(await ok(friend.post(`${three.path}/rematch`))).toMatchObject({ status: 'playing' });
  expect(await outcome(me.post(`${two.path}/rematch`))).toBe('403 not-admitted');
});

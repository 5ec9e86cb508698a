import { createClient } from '../../src/client/index.js';
import { ok, outcome } from '../support/api.js';
import { signUp } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite({ env: { RATE_LIMIT: 'on' } });

test('a wrong method gets 405, with the methods that the route takes', async () => {
  const { paths } = site.api.document;
  for (const path of [
    '/v1/games',
    '/v1/games/{id}/moves',
    '/v1/me/webhooks/{id}',
    '/health/live',
  ]) {
    const { status, headers, body } = await site.api.send(
      'put',
      `${path.replace('{id}', '1')}?x=1`,
    );
    const allowed = headers.allow
      .toLowerCase()
      .split(', ')
      .filter((method) => method !== 'head');
    expect([status, body.code, allowed.sort()]).toEqual([
      405,
      'method-not-allowed',
      Object.keys(paths[path]).sort(),
    ]);
  }
  expect(await outcome(site.api.put('/v1/nothing'))).toBe('404 not-found');
});

test('If-None-Match takes a list, a weak tag or a star, and the client takes 304 as no error', async () => {
  const { etag } = (await site.api.get('/v1/site')).headers;
  const statusWith = async (tags, path = '/v1/site') =>
    (await site.api.get(path, { 'If-None-Match': tags })).status;
  expect(
    await Promise.all(
      [`"a", ${etag} ,"b"`, `W/${etag}`, '*', '"a", "b"'].map((tags) => statusWith(tags)),
    ),
  ).toEqual([304, 304, 304, 200]);
  expect(await statusWith('*', '/v1/users/nobody/rating')).toBe(404);
  expect(
    await createClient({ baseUrl: site.api.url }).get('/v1/site', {
      headers: { 'If-None-Match': etag },
    }),
  ).toBeUndefined();
});

test('each answer says how much of the rate is left', async () => {
  const me = await signUp(site);
  const left = async (path) => (await me.get(path)).headers;
  expect(await left('/v1/me')).toMatchObject({
    'ratelimit-limit': '6000',
    'ratelimit-remaining': '5999',
    'ratelimit-reset': '60',
  });
  expect((await left('/v1/me/inbox'))['ratelimit-remaining']).toBe('5994');
});

test('a cursor works only on the list that gave it', async () => {
  const me = await signUp(site);
  for (let count = 0; count < 3; count++) await ok(me.post('/v1/games', { players: 2 }));
  const { nextCursor } = await ok(me.get('/v1/games?status=open&seated=true&limit=1'));
  expect(
    (await ok(me.get(`/v1/games?seated=true&status=open&cursor=${nextCursor}`))).items,
  ).toHaveLength(2);
  for (const list of [
    'games?',
    'games?status=playing&seated=true&',
    'me/tokens?',
    'me/invitations?',
    'tournaments?',
  ])
    expect((await me.get(`/v1/${list}cursor=${nextCursor}`)).body.errors).toEqual([
      { field: 'cursor', message: 'is not a nextCursor of this list' },
    ]);
});

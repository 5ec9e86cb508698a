import { createHash, randomBytes } from 'node:crypto';
import { ok, outcome } from '../support/api.js';
import { dump } from '../support/database.js';
import { PASSWORD, signUp } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite({ servers: 2, env: { PUBLIC_URL: 'https://goats.example' } });
const APP = { client_id: 'Goat Pad', redirect_uri: 'https://pad.example/back?tab=1' };

function flowOf(player, changes = {}) {
  const verifier = randomBytes(32).toString('base64url');
  const code_challenge = createHash('sha256').update(verifier).digest('base64url');
  const fields = {
    ...APP,
    response_type: 'code',
    scope: 'play',
    state: 'a b&c',
    code_challenge,
    code_challenge_method: 'S256',
    ...changes,
  };
  const query = new URLSearchParams(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ).toString();
  const answer = async (allow = true) =>
    new URL((await ok(player.post('/v1/consent', { query, allow }))).url).searchParams;
  const exchange = (code, wrong = {}, n = 0) =>
    post(
      'token',
      { ...APP, grant_type: 'authorization_code', code, code_verifier: verifier, ...wrong },
      n,
    );
  return {
    query,
    answer,
    exchange,
    token: async () => (await exchange((await answer()).get('code'))).access_token,
  };
}

async function post(route, form, n = 0) {
  const response = await fetch(`${site.apis[n].url}/oauth/${route}`, {
    method: 'POST',
    body: new URLSearchParams(form),
  });
  return {
    status: response.status,
    cache: response.headers.get('cache-control'),
    ...(await response.json()),
  };
}

const works = async (token) => (await site.api.as(token).get('/v1/me/inbox')).status === 200;

test("a code gives a token that plays, manages nothing, shows among the player's, and can be revoked", async () => {
  const player = await signUp(site);
  const flow = flowOf(player);
  const answer = await flow.answer();
  expect(Object.fromEntries(answer)).toMatchObject({
    tab: '1',
    state: 'a b&c',
    iss: 'https://goats.example',
  });
  const granted = await flow.exchange(answer.get('code'), {}, 1);
  expect(granted).toEqual({
    status: 200,
    cache: 'no-store',
    access_token: expect.any(String),
    token_type: 'Bearer',
    scope: 'read play',
    expires_in: expect.any(Number),
  });
  const app = site.api.as(granted.access_token);
  await ok(app.post('/v1/games', { players: 2 }));
  for (const attempt of [
    app.get('/v1/me/tokens'),
    app.post('/v1/consent', { query: flow.query, allow: true }),
  ])
    expect(await outcome(attempt)).toBe('403 missing-scope');
  expect((await ok(player.get('/v1/me/tokens'))).items[0]).toMatchObject({
    name: 'Goat Pad',
    app: 'pad.example',
    lastUsedAt: expect.any(String),
  });
  expect(await dump(site.databaseUrl)).not.toContain(answer.get('code'));
  for (const token of [granted.access_token, 'unknown'])
    expect((await post('revoke', { token })).status).toBe(200);
  expect(await works(granted.access_token)).toBe(false);
});

test.each([
  [{ code_verifier: 'x'.repeat(43) }, 'invalid_grant'],
  [{ code_verifier: '' }, 'invalid_grant'],
  [{ client_id: 'Other' }, 'invalid_grant'],
  [
    { redirect_uri: 'https://pad.example/back?tab=2' },
    expect.stringMatching(/^invalid_(grant|request)$/),
  ],
  [{ grant_type: 'password' }, expect.any(String)],
  [{ code: 'a\0b' }, 'invalid_request'],
])('an exchange with %j gets no token', async (wrong, error) => {
  const flow = flowOf(await signUp(site));
  expect(await flow.exchange((await flow.answer()).get('code'), wrong)).toEqual({
    status: 400,
    cache: 'no-store',
    error,
    error_description: expect.any(String),
  });
});

test('a code that is used twice, even at once, revokes what it gave; one that is old or outlived gives nothing', async () => {
  const player = await signUp(site);
  const flow = flowOf(player);
  const newCode = async () => (await flow.answer()).get('code');
  const code = await newCode();
  const answers = await Promise.all([0, 1].map((n) => flow.exchange(code, {}, n)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect(await works(answers.find(({ access_token }) => access_token).access_token)).toBe(false);

  const old = await newCode();
  await site.sql(`UPDATE authorization_codes SET expires_at = expires_at - interval '3 minutes'`);
  const [outlived, token] = [await newCode(), await flow.token()];
  expect((await flow.exchange(old)).error).toBe('invalid_grant');
  await ok(player.put('/v1/me/password', { password: PASSWORD, newPassword: PASSWORD }));
  expect([(await flow.exchange(outlived)).error, await works(token)]).toEqual([
    'invalid_grant',
    false,
  ]);
});

test.each([
  [{ code_challenge_method: 'plain' }, 'invalid_request'],
  [{ code_challenge_method: undefined }, 'invalid_request'],
  [{ code_challenge: undefined }, 'invalid_request'],
  [{ code_challenge: 'x' }, 'invalid_request'],
  [{ scope: 'play account' }, 'invalid_scope'],
  [{ scope: 'host' }, 'invalid_scope'],
  [{ response_type: 'token' }, 'unsupported_response_type'],
])("a request with %j gets OAuth's error and no code", async (wrong, error) => {
  const flow = flowOf(await signUp(site), wrong);
  const { errorUrl } = await ok(site.api.post('/v1/consent/check', { query: flow.query }));
  for (const answer of [await flow.answer(), new URL(errorUrl).searchParams])
    expect([answer.get('error'), answer.get('code')]).toEqual([error, null]);
});

test('a refusal goes back as access_denied', async () => {
  expect(Object.fromEntries(await flowOf(await signUp(site)).answer(false))).toMatchObject({
    error: 'access_denied',
    state: 'a b&c',
  });
});

test.each([
  ['javascript:alert(1)', null],
  ['data:text/html,x', null],
  ['http://pad.example/', null],
  ['http://127.0.0.1.pad.example/', null],
  ['https://goats.example@pad.example/', null],
  ['https://goats.example\\@pad.example/', null],
  ['https://pad.example/#x', null],
  [undefined, null],
  ['http://127.0.0.1:5151/back', 'a program on this device (127.0.0.1:5151)'],
  ['http://[::1]:5151/', 'a program on this device ([::1]:5151)'],
  ['com.example.pad:/back', 'an app on this device (com.example.pad)'],
  ['https://xn--gats-55d.example/', 'xn--gats-55d.example'],
])(
  'the redirect %s leads to %s, and the player is sent where the page said',
  async (redirect_uri, destination) => {
    const player = await signUp(site);
    const { query } = flowOf(player, { redirect_uri });
    expect(await ok(site.api.post('/v1/consent/check', { query }))).toMatchObject({
      destination,
      errorUrl: null,
      error: destination ? null : expect.stringMatching(/^invalid_request/),
    });
    const { status, body } = await player.post('/v1/consent', { query, allow: true });
    expect([status, body.url?.split('?')[0]]).toEqual(
      destination ? [200, redirect_uri] : [400, undefined],
    );
  },
);

test('a second use revokes the token after the player has signed out, and any wrong use spends a code', async () => {
  const ada = await signUp(site);
  const flow = flowOf(ada);
  const [code, tried] = [(await flow.answer()).get('code'), (await flow.answer()).get('code')];
  await flow.exchange(tried, { client_id: 'Another app' });
  expect((await flow.exchange(tried)).error).toBe('invalid_grant');
  expect((await flow.exchange(code, { grant_type: 'refresh_token' })).error).toBe(
    'unsupported_grant_type',
  );

  const token = (await flow.exchange(code)).access_token;
  expect((await ok(ada.get('/v1/me/export'))).tokens[0].name).toBe(APP.client_id);
  await ok(ada.delete('/v1/tokens/current'));
  expect(await works(token)).toBe(true);
  expect([(await flow.exchange(code)).error, await works(token)]).toEqual(['invalid_grant', false]);
});

test('an app that only reads is shown no invite code', async () => {
  const ada = await signUp(site);
  const app = site.api.as(await flowOf(ada, { scope: '' }).token());
  const table = await ok(ada.post('/v1/games', { players: 2 }));
  const cup = await ok(
    ada.post('/v1/tournaments', { name: 'Cup', format: 'swiss', tableSize: 2, rounds: 1 }),
  );
  for (const path of [`games/${table.id}`, `tournaments/${cup.id}`, 'games', 'tournaments']) {
    const text = JSON.stringify(await ok(app.get(`/v1/${path}`)));
    expect([path, text.includes(table.invite), text.includes(cup.invite)]).toEqual([
      path,
      false,
      false,
    ]);
  }
});

import { seededRandom } from '../../src/engine/index.js';
import { PeopleService } from '../../src/moderation/people/people.service.js';
import { PUBLIC_URL, useMailServer, useReceiver } from '../notifications/receivers.js';
import { ok, operationsOf } from '../support/api.js';
import { PASSWORD, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { until } from '../support/until.js';
import { encoded, requestMaker } from './requests.js';
import { sureRequests } from './sure-requests.js';

// The seed fixes the requests. The server still shuffles the cards and the seats for itself.
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 10);

/** These go last, since they would leave the others little to work on. */
const LAST = [
  'resignGame',
  'unshareGame',
  'cancelGame',
  'leaveGame',
  'revokeToken',
  'removeWebhook',
  'removePushSubscription',
  'removeAddress',
  'deleteUser',
  'removeTournament',
  'removeEntrant',
  'withdrawFromTournament',
  'cancelTournament',
];
/** These end the token that they are called with, so each call gets a user of its own. */
const SIGNS_OUT = ['signOut', 'changePassword', 'deleteMyAccount'];

const env = { PUBLIC_URL, MAIL_FROM: 'goats@goats.example', NOTICE_ALLOW_HOSTS: '127.0.0.1' };
const mailsTo = useMailServer(env);
const receiver = useReceiver();
const site = useSite({ env });
const limited = useSite({ env: { RATE_LIMIT: 'on' } });

/** One user with one of everything, and the real values to fill requests with. */
async function populate() {
  const [me, friend, leaver, stranger] = await signUpMany(site, 4);
  const { url } = receiver.endpoint();
  const example = site.api.document.components.examples.NewPushSubscription.value;
  const open = (host, settings) => ok(host.post('/v1/games', { players: 5, ...settings }));

  const [running, finished, deserted, aborted] = await Promise.all([
    startGame([me, friend], { visibility: 'public' }),
    startGame([me, friend]),
    startGame([me, friend, leaver]),
    startGame([me, friend]),
  ]);
  await Promise.all([playTurns(running, 2), playTurns(finished, 2), playTurns(deserted, 3)]);
  await ok(friend.post(`${finished.path}/resign`));
  await ok(friend.post(`${aborted.path}/resign`));
  await ok(leaver.post(`${deserted.path}/chat`, { text: 'Goodbye.' }));
  await ok(leaver.delete('/v1/me', { password: PASSWORD }));
  const withBot = await startGame([me], { players: 2, bots: ['easy'] });
  const tables = await Promise.all([
    open(me, { bots: ['easy'] }),
    open(me, { bots: ['easy', 'easy'] }),
    open(me),
    open(me, { visibility: 'public' }),
    open(friend),
    open(stranger),
  ]);
  await ok(friend.post(`/v1/games/${tables[4].id}/invitations`, { name: me.name }));
  await ok(me.put('/v1/me/address', { address: 'ada@example.com', password: PASSWORD }));
  const webhook = await ok(me.post('/v1/me/webhooks', { url }));
  const browser = await ok(me.post('/v1/me/push-subscriptions', { ...example, endpoint: url }));
  const reader = await ok(me.post('/v1/me/tokens', { name: 'reader', scopes: ['read'] }));

  const games = [running, finished, deserted, aborted, withBot, ...tables].map(({ id }) => id);
  const cup = { name: 'Cup', format: 'manual', tableSize: 2, rounds: 3, visibility: 'public' };
  const tournaments = await Promise.all(
    [me, me, friend].map((organiser) => ok(organiser.post('/v1/tournaments', cup))),
  );
  for (const { id } of tournaments)
    for (const person of [me, friend, stranger])
      await ok(person.post(`/v1/tournaments/${id}/join`));
  await ok(me.post(`/v1/tournaments/${tournaments[0].id}/start`));
  await site.app().get(PeopleService).setHost(null, me.id, true);
  const said = await ok(friend.post(`${running.path}/chat`, { text: 'Baa.' }));
  const report = await ok(
    me.post('/v1/reports', { user: friend.id, reason: 'Bleats.', messageId: said.id }),
  );
  const invitation = await ok(me.post('/v1/admin/invitations', { uses: 1000 }));
  const victim = await signUp(site);
  const ids = {
    reports: [report.id],
    invitations: [invitation.id],
    tournaments: tournaments.map(({ id }) => id),
    games,
    webhooks: [webhook.id],
    'push-subscriptions': [browser.id],
    tokens: [reader.id],
  };
  const people = [me.id, friend.id, friend.name, leaver.id, stranger.name, 'easy bot'];
  const byField = {
    name: [friend.name, stranger.name, leaver.name, 'newcomer', 'Ünï 山'],
    player: people,
    user: people,
    invite: tables.map(({ invite }) => invite),
    // The only URL that the server is ever given: no junk value is one.
    url: [url],
    endpoint: [url],
    keys: [example.keys],
    newPassword: [PASSWORD],
    code: [(await ok(me.put(`${finished.path}/share`))).code],
    seats: [['me', 'easy']],
    turns: [0, 1],
    query: [site.api.document.components.examples.Consent.value.query],
    messageId: [said.id],
    round: [1, 2],
    tables: [[[me.name, friend.name]]],
    invited: [[], [friend.name]],
    startsAt: [null],
  };
  const known = (name, { path }) =>
    name === 'user' && path.startsWith('/v1/admin')
      ? [victim.id]
      : name === 'id'
        ? ids[/([\w-]+)\/{id}/.exec(path)[1]]
        : byField[name];
  const tokens = [friend.token, stranger.token, reader.token, leaver.token, undefined];
  return { me, tokens, games, known };
}

test(`requests built from the document get only the answers that it lists (seed ${SEED})`, async () => {
  const { document, check } = site.api;
  const { me, tokens, games, known } = await populate();
  const sureRequest = await sureRequests(site, mailsTo);
  const random = seededRandom(SEED);
  const make = requestMaker(document, random, known);
  const succeeded = new Set();
  const refusals = new Set();

  async function send(operation, request, token) {
    const { url, headers, ...rest } = encoded(operation, request);
    if (token) headers.Authorization = `Bearer ${token}`;
    const answer = await fetch(site.api.url + url, { ...rest, headers });
    const { status } = answer;
    const type = answer.headers.get('content-type')?.split(';')[0];
    const isStream = type === 'text/event-stream';
    const body = type?.match(/[/+]json$/)
      ? JSON.parse((await answer.text()) || '{}')
      : await answer.body?.cancel();
    if (status >= 500)
      throw new Error(`${rest.method} ${url} ${rest.body}: ${status} ${site.logged.at(-1)}`);
    if (isStream) expect(operation.responses[status].content).toHaveProperty([type]);
    else check(operation.method, url, { status, type, body });
    if (status < 300) succeeded.add(operation.operationId);
    if (status >= 400) refusals.add(body.code);
    return answer.headers.get('etag');
  }

  const operations = operationsOf(document).sort(
    (a, b) => LAST.indexOf(a.operationId) - LAST.indexOf(b.operationId),
  );
  for (const operation of operations) {
    const { operationId, path } = operation;
    const { token } = SIGNS_OUT.includes(operationId) ? await signUp(site) : me;
    const sure = await sureRequest(operationId);
    if (sure) await send(operation, { ...make.valid(operation), ...sure }, sure.token);
    for (let round = 0; round < ROUNDS; round++)
      await send(operation, make.invalid(operation), token);
    // Every kind of game meets every route that takes one.
    const targets = path.startsWith('/v1/games/{id}')
      ? games.map((id) => ({ id }))
      : [{}, {}, {}, {}];
    for (const target of targets) {
      const request = make.valid(operation);
      Object.assign(request.path, target);
      const etag = await send(operation, request, token);
      // As a client does that sends its last ETag with whatever it asks.
      if (etag && random(2) === 0) {
        await send(
          operation,
          { ...request, header: { ...request.header, 'If-None-Match': etag } },
          token,
        );
      }
    }
    for (let round = 0; round < 100 && !succeeded.has(operationId); round++)
      await send(operation, make.valid(operation), token);
    for (const other of SIGNS_OUT.includes(operationId) ? [undefined] : tokens) {
      await send(operation, make.valid(operation), other);
    }
  }

  const never = operations.map(({ operationId }) => operationId).filter((id) => !succeeded.has(id));
  expect(never).toEqual([]);
  expect(refusals.size).toBeGreaterThan(15);
  expect(site.logged).toEqual([]);
});

test('past the rate limit, every operation answers 429 as the document says', async () => {
  const { document, url: origin, check } = limited.api;
  const make = requestMaker(document, seededRandom(SEED), () => undefined);
  await until(async () => (await fetch(`${origin}/v1/games?limit=1`)).status === 429);
  for (const operation of operationsOf(document).filter(({ path }) => path.startsWith('/v1/'))) {
    const { url, ...request } = encoded(operation, make.valid(operation));
    // The allowance comes back bit by bit, so a request may still get through.
    const answer = await until(async () => {
      const each = await fetch(origin + url, request);
      return each.status === 429 ? each : void (await each.body?.cancel());
    });
    const type = answer.headers.get('content-type').split(';')[0];
    check(operation.method, url, { status: 429, type, body: await answer.json() });
    expect(Number(answer.headers.get('retry-after'))).toBeGreaterThan(0);
  }
});

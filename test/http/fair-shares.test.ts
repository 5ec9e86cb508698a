import { CredentialsService } from '../../src/accounts/credentials.service.js';
import { InboxService } from '../../src/games/index.js';
import { NEW_TABLES } from '../../src/lobby/lobby.service.js';
import { Threads } from '../../src/platform/threads.js';
import { Throttle } from '../../src/platform/throttle/throttle.js';
import { ok, operationsOf, outcome } from '../support/api.js';
import { PASSWORD, playTurn, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { until } from '../support/until.js';

const site = useSite({ env: { RATE_LIMIT: 'on', TRUST_PROXY: 'loopback', BOT_THREADS: '1' } });
afterEach(() => jest.restoreAllMocks());

const from = (n) => ({ 'X-Forwarded-For': `198.51.100.${n}` });

test("one user's flood waits in a line of its own, and what does not fit is refused", async () => {
  const [greedy, bystander] = await signUpMany(site, 2);
  let release;
  const gate = new Promise((open) => (release = open));
  const list = jest
    .spyOn(site.app().get(InboxService), 'list')
    .mockImplementation(async ({ id }) => {
      if (id === greedy.id) await gate;
      return { items: [], nextCursor: null };
    });
  const answers = [];
  const flood = Array.from({ length: 110 }, async () =>
    answers.push(await outcome(greedy.get('/v1/me/inbox'))),
  );
  await until(() => answers.length === 9);
  expect([new Set(answers), list.mock.calls.length]).toEqual([
    new Set(['429 too-many-requests']),
    1,
  ]);
  expect([
    await outcome(bystander.get('/v1/me/inbox')),
    await outcome(greedy.get('/v1/me')),
  ]).toEqual(['200', '200']);

  release();
  await Promise.all(flood);
  expect(answers.filter((each) => each === '200')).toHaveLength(101);
});

test('a heavy request counts five times, and the document says which those are', async () => {
  const answers = [];
  while (answers.length < 121)
    answers.push(await outcome(site.api.get('/v1/games?limit=1', from(1))));
  expect(answers.slice(-2)).toEqual(['200', '429 too-many-requests']);
  expect((await fetch(`${site.api.url}/openapi.json`, { headers: from(1) })).status).toBe(429);

  const light = operationsOf(site.api.document).filter((operation) => !operation['x-heavy']);
  const costly = light.filter(({ requestBody, responses }) =>
    /\/(Game|Invitation)Page|Replay"|Session|Password|NewAddress|\/Reset"/.test(
      JSON.stringify([requestBody, responses]),
    ),
  );
  expect(costly.map(({ operationId }) => operationId)).toEqual([]);
});

test("with one user's many bots thinking, another's bots and review get their turn", async () => {
  const [greedy, ada, bo] = await signUpMany(site, 3);
  const threads = site.app().get(Threads);
  const run = threads.run.bind(threads);
  // Each of the greedy user's searches takes a third of a second, and gives up.
  jest
    .spyOn(threads, 'run')
    .mockImplementation((file, task) =>
      task.level === 'hard'
        ? new Promise((_, fail) => setTimeout(fail, 300, new Error('Slow.')))
        : run(file, task),
    );
  const finished = await startGame([ada, bo]);
  await playTurns(finished, 2);
  await ok(bo.post(`${finished.path}/resign`));
  const crowded = { players: 5, bots: Array(4).fill('hard') };
  await Promise.all(Array.from({ length: 100 }, () => ok(greedy.post('/v1/games', crowded))));

  await ok(ada.post(`${finished.path}/review`));
  for (const level of ['easy', 'medium']) {
    const table = await startGame([ada], { players: 2, bots: [level] });
    const isMyTurn = () => table.read().then(({ you, position }) => position.toMove === you);
    await until(isMyTurn);
    await playTurn(table);
    await until(isMyTurn);
  }
  await until(async () => (await ok(ada.get(`${finished.path}/review`))).done);
  expect(
    (await site.sql('DELETE FROM jobs WHERE user_id = $1 RETURNING id', [greedy.id])).length,
  ).toBeGreaterThan(20);
});

test('coming back from no vacation touches no game, and vacations are limited', async () => {
  const table = await startGame(await signUpMany(site, 2));
  const revision = () => site.sql('SELECT revision FROM revisions WHERE game_id = $1', [table.id]);
  const before = await revision();
  await ok(table.creator.delete('/v1/me/vacation'));
  expect(await revision()).toEqual(before);

  const book = (n) => outcome(table.creator.put('/v1/me/vacation', { days: 1 + (n % 2) }));
  for (let n = 0; n < 20; n++) await book(n);
  expect([await book(0), await outcome(table.creator.delete('/v1/me/vacation'))]).toEqual([
    '429 too-many-requests',
    '200',
  ]);
});

test('tables, branches and rematches share one daily limit, and running games have a quota', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const table = await startGame([ada, bo]);
  await playTurns(table, 2);
  await ok(bo.post(`${table.path}/resign`));
  const branch = () =>
    outcome(ada.post(`${table.path}/branches`, { turns: 1, seats: ['me', 'open'] }));
  const throttle = site.app().get(Throttle);
  await Promise.all(
    Array.from({ length: NEW_TABLES.most - 2 }, () => throttle.count(NEW_TABLES, ada.id)),
  );
  expect(await branch()).toBe('201');
  const more = [
    branch(),
    outcome(ada.post('/v1/games', { players: 2 })),
    outcome(ada.post(`${table.path}/rematch`)),
  ];
  expect(await Promise.all(more)).toEqual(Array(3).fill('429 too-many-requests'));

  const [cy] = await signUpMany(site, 1);
  const open = await ok(bo.post('/v1/games', { players: 2, visibility: 'public' }));
  await site.sql(`
    SET LOCAL session_replication_role = replica;
    INSERT INTO listings SELECT gen_random_uuid(), '${cy.id}', 'playing' FROM generate_series(1, 1000)`);
  const seats = [cy.post('/v1/games', { players: 2 }), cy.post(`/v1/games/${open.id}/join`)];
  expect(await Promise.all(seats.map(outcome))).toEqual(Array(2).fill('409 quota-reached'));
});

test('the hundred-and-first sign-in ends the session that was unused longest', async () => {
  const ada = await signUp(site);
  await site.sql(
    `INSERT INTO tokens (id, digest, user_id, created_at, scopes)
     SELECT gen_random_uuid(), n, $1, '2020-01-01'::date + n, '[]' FROM generate_series(1, 99) n`,
    [ada.id],
  );
  await ok(site.api.post('/v1/tokens', { name: ada.name, password: PASSWORD }));
  const digests = (await site.sql('SELECT digest FROM tokens WHERE user_id = $1', [ada.id])).map(
    ({ digest }) => digest,
  );
  expect([digests.length, digests.includes('1'), await outcome(ada.get('/v1/me'))]).toEqual([
    100,
    false,
    '200',
  ]);
});

describe('wrong passwords', () => {
  const signIn = (name, n, fields = {}) =>
    outcome(site.api.post('/v1/tokens', { name, password: PASSWORD, ...fields }, from(n)));
  const guessFrom = (name, n) =>
    Promise.all(Array.from({ length: 10 }, () => signIn(name, n, { password: 'a guess' })));
  const reset = ({ id }) => site.app().get(CredentialsService).replacePassword(id, PASSWORD);

  test("strangers' shut out no known device or network, and a reset lifts the rest", async () => {
    const ada = await signUp(site);
    const device = 'a secret that this phone keeps';
    expect(await signIn(ada.name, 10, { device })).toBe('201');
    await Promise.all([20, 21, 22, 23, 24, 25, 26, 27, 28, 29].map((n) => guessFrom(ada.name, n)));

    expect(await signIn(ada.name, 30)).toBe('429 too-many-requests');
    expect([await signIn(ada.name, 10), await signIn(ada.name, 20, { device })]).toEqual([
      '201',
      '201',
    ]);
    await reset(ada);
    expect(await signIn(ada.name, 30)).toBe('201');
  });

  test("one's own do not outlast a reset", async () => {
    const ada = await signUp(site);
    await guessFrom(ada.name, 40);
    expect(await signIn(ada.name, 40)).toBe('429 too-many-requests');
    await reset(ada);
    expect(await signIn(ada.name, 40)).toBe('201');
  });
});

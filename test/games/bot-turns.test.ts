import { Threads } from '../../src/platform/threads.js';
import { connect, ok } from '../support/api.js';
import { freshDatabase, query } from '../support/database.js';
import { playTurn, signUp, startGame } from '../support/play.js';
import { serve } from '../support/process.js';
import { useSite } from '../support/site.js';
import { settle } from '../support/time.js';
import { until } from '../support/until.js';

const site = useSite();
afterEach(() => jest.restoreAllMocks());

async function againstBots(bots, rules = {}) {
  const table = await startGame([await signUp(site)], { players: bots.length + 1, bots, rules });
  return { ...table, read: () => settle(site).then(table.read) };
}

test('a person plays bots of every level to the end, and each bot is sent only its own view', async () => {
  const run = jest.spyOn(site.app().get(Threads), 'run');
  const table = await againstBots(['easy', 'medium', 'hard'], {
    finalRound: true,
    mountains: 'by-players',
  });
  while ((await table.read()).status === 'playing') await playTurn(table);

  expect(site.logged).toEqual([]);
  expect(new Set(run.mock.calls.map(([, { level }]) => level))).toEqual(
    new Set(['medium', 'hard']),
  );
  for (const [, { sight }] of run.mock.calls) {
    const shown = sight.position.seats.flatMap(({ hand }, seat) => (hand ? seat : []));
    expect([shown, sight.position.deck, sight.events[0].deck]).toEqual([[sight.seat], null, null]);
  }
});

test.each([
  ['crashes', () => Promise.reject(new Error('out of goats'))],
  ['chooses an illegal move', async () => ({ play: [], claim: null, take: [], discard: [] })],
])('when a search %s, a legal move is played instead', async (_, search) => {
  jest.spyOn(site.app().get(Threads), 'run').mockImplementation(search);
  const table = await againstBots(['hard']);
  await playTurn(table);
  expect((await table.read()).position.turn).toBeGreaterThan(2);
  expect(site.logged.splice(0).join()).toContain('the easy bot moves instead');
});

test('a server that is killed in mid-thought loses no turn', async () => {
  const env = { DATABASE_URL: await freshDatabase() };
  const first = await serve(env);
  const ada = await signUp({ api: await connect(first.url) });
  for (let n = 0; n < 6; n++)
    await ok(ada.post('/v1/games', { players: 5, bots: Array(4).fill('hard') }));
  const count = async (rows) => (await query(env.DATABASE_URL, `SELECT FROM ${rows}`)).length;
  await until(async () => (await count(`jobs WHERE kind = 'bot-search' AND attempts > 0`)) > 0);
  await first.kill();

  const second = await serve(env);
  await until(async () => (await count('clocks WHERE mover_id IS NULL')) === 0, 30);
  const { items } = await ok((await connect(second.url)).as(ada.token).get('/v1/me/inbox'));
  await second.stop();
  expect(items.map(({ position, you }) => position.turn - you)).toEqual(Array(6).fill(1));
});

import { DataSource } from 'typeorm';
import { EventLog } from '../../src/event-log/event-log.repository.js';
import { GameStore } from '../../src/games/index.js';
import { PreparedDatabase } from '../../src/platform/database/prepared-database.js';
import { StorageWatch } from '../../src/platform/database/storage-watch.js';
import { ok } from '../support/api.js';
import { nextMove, playTurns, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite();
afterEach(() => jest.restoreAllMocks());

/** The appends that `act` causes. */
async function statementsOf(act) {
  const query = jest.spyOn(site.app().get(PreparedDatabase).manager, 'query');
  await act();
  const statements = query.mock.calls.map(([sql]) => sql).filter((sql) => sql.includes('claimed'));
  query.mockRestore();
  return statements.join('\n\n');
}

test('the statements that store a seat with the deal, a move, and an ending', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  const { id } = await ok(ada.post('/v1/games', { players: 2, visibility: 'public' }));
  expect(await statementsOf(() => ok(bo.post(`/v1/games/${id}/join`)))).toMatchSnapshot('deal');

  const table = await startGame([ada, bo]);
  await playTurns(table, 2);
  const { mover, move } = await nextMove(table);
  expect(await statementsOf(() => ok(mover.post(`${table.path}/moves`, move)))).toMatchSnapshot(
    'move',
  );
  expect(await statementsOf(() => ok(mover.post(`${table.path}/resign`)))).toMatchSnapshot(
    'ending',
  );
});

test('an append needs both the version and the revision that it expects', async () => {
  const { id } = await startGame(await signUpMany(site, 2));
  const { revision } = await site.app().get(GameStore).load(id);
  const events = [
    { version: 2, at: new Date(), data: { type: 'left', seat: 0, reason: 'resigned' } },
  ];
  const append = (expectedVersion, expectedRevision) =>
    site
      .app()
      .get(EventLog)
      .append({ gameId: id, expectedVersion, expectedRevision, events, changes: [] });

  expect([await append(0, revision), await append(1, revision - 1), await append(1, 0)]).toEqual([
    false,
    false,
    false,
  ]);
  expect(await Promise.all([append(1, revision), append(1, revision)])).toEqual([true, false]);
  expect(await site.sql('SELECT FROM events WHERE game_id = $1', [id])).toHaveLength(2);
});

test('a commit that is rolled back leaves no event, projection or job', async () => {
  const { id } = await startGame(await signUpMany(site, 2));
  const store = site.app().get(GameStore);
  const before = await store.load(id);
  const failing = site
    .app()
    .get(DataSource)
    .transaction(async (transaction) => {
      await store.save(before, { ...before, cancelled: true, state: null }, { transaction });
      throw new Error('Cut off.');
    });
  await expect(failing).rejects.toThrow('Cut off.');
  expect(await store.load(id)).toEqual(before);
  expect(await site.sql('SELECT DISTINCT status FROM listings WHERE game_id = $1', [id])).toEqual([
    { status: 'playing' },
  ]);
});

test('a commit that the database refuses fails no other that shares its statement', async () => {
  const people = await signUpMany(site, 2);
  const store = site.app().get(GameStore);
  const [bad, good] = await store.loadMany([
    (await startGame(people)).id,
    (await startGame(people)).id,
  ]);
  const outcomes = await Promise.allSettled([
    store.save(bad, { ...bad, size: null }),
    store.save(good, { ...good, newcomers: 1 }),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  expect(site.app().get(StorageWatch).isFailing).toBe(false);
});

import { GameStore } from '../../src/games/index.js';
import { AuditService } from '../../src/hosting/audit.service.js';
import { ok } from '../support/api.js';
import { finishJobs, hurry } from '../support/jobs.js';
import { PASSWORD, playTurns, signUpMany, startGame } from '../support/play.js';
import { run } from '../support/process.js';
import { useSite } from '../support/site.js';
import { HOUR, pass, settle, watchNotices } from '../support/time.js';

const site = useSite();
const RATED = { visibility: 'public', rated: true };
const PROJECTIONS = [
  'listings',
  'results',
  'archive',
  'figures',
  'meetings',
  'ratings',
  'rating_changes',
];
const PRIMARY = ['events', 'games', 'players', 'rated_games'];
const WIPE = PROJECTIONS.map((table) => `DELETE FROM ${table};`).join('');
let ada, bo, whole, running;

const [audit, rebuild] = ['audit', 'rebuild'];

async function faultsOf(command) {
  const faults = [];
  const audit = site.app().get(AuditService);
  await audit[command]({
    begin() {},
    advance() {},
    fault: (text) => faults.push(text),
  });
  return faults;
}

/** With the clocks, and with every notice that was ever owed. */
async function tables() {
  const rows = [...PROJECTIONS, ...PRIMARY, 'clocks', 'seen'].map(
    (table) => `SELECT '${table} ' || to_jsonb(t)::text AS row FROM ${table} t`,
  );
  return (await site.sql(`${rows.join(' UNION ALL ')} ORDER BY 1`)).map(({ row }) => row);
}

const rated = () => finishJobs(site, 'figures', 'rating');

beforeAll(async () => {
  await watchNotices(site);
  let cy;
  [ada, bo, cy] = await signUpMany(site, 3);
  whole = await startGame([ada, bo], RATED);
  await playTurns(whole);

  const forfeited = await startGame([ada, bo], { ...RATED, turnSeconds: HOUR });
  await playTurns(forfeited, 2);
  while ((await forfeited.read()).status === 'playing') await pass(site, HOUR + 1);

  const resigned = await startGame([ada, bo, cy], RATED);
  await playTurns(resigned, 3);
  await ok(cy.delete('/v1/me', { password: PASSWORD }));
  await ok(bo.post(`${resigned.path}/resign`));

  const leftToBots = await startGame([ada], { players: 3, bots: ['easy', 'easy'] });
  await settle(site);
  await playTurns(leftToBots, 1);
  await ok(ada.post(`${leftToBots.path}/resign`));

  const aborted = await startGame([ada, bo], RATED);
  await ok(ada.post(`${aborted.path}/resign`));
  await startGame([ada, bo], { players: 3, visibility: 'public' });
  const cancelled = await startGame([ada, bo], { players: 3, visibility: 'public' });
  await ok(ada.post(`${cancelled.path}/cancel`));
  await ok(bo.post('/v1/records', await ok(bo.get(`${whole.path}/record`))));
  const branch = await ok(ada.post(`${whole.path}/branches`, { turns: 6, seats: ['me', 'easy'] }));
  await ok(ada.post(`/v1/games/${branch.id}/resign`));
  running = await startGame([ada, bo]);
  await rated();
});

test('rebuild gives the tables that live play did, and sends no notice', async () => {
  const live = await tables();
  expect(await faultsOf(audit)).toEqual([]);
  await site.sql(WIPE);
  expect(await faultsOf(rebuild)).toEqual([]);
  expect(await tables()).toEqual(live);
});

test.each([
  ['listings', `UPDATE listings SET status = 'open' WHERE game_id = :whole`],
  ['listings', `INSERT INTO listings VALUES (:running, gen_random_uuid(), 'playing')`],
  ['results', 'UPDATE results SET misses = 9 WHERE game_id = :whole AND seat = 1'],
  ['results', 'UPDATE results SET game_id = :running WHERE game_id = :whole AND seat = 1'],
  ['archive', `UPDATE archive SET ended_at = ended_at + '1 ms' WHERE game_id = :whole`],
  ['archive', 'DELETE FROM archive WHERE game_id = :whole'],
  ['figures', 'UPDATE figures SET wins = wins + 1'],
  ['figures', 'DELETE FROM figures WHERE with_bots'],
  ['meetings', 'UPDATE meetings SET viewer_id = gen_random_uuid()'],
  ['clocks', 'UPDATE clocks SET mover_id = gen_random_uuid() WHERE game_id = :running'],
  ['clocks', 'DELETE FROM clocks WHERE game_id = :running'],
  ['clocks', 'INSERT INTO clocks VALUES (:whole, NULL, 0, NULL, NULL)'],
  ['rating', 'UPDATE ratings SET games = games + 1'],
  ['rating', 'INSERT INTO ratings VALUES (gen_random_uuid(), 1, 1, 1, 1)'],
  ['rating change 2', 'DELETE FROM rating_changes WHERE sequence = 2'],
  ['rating change 99', 'UPDATE rating_changes SET sequence = 99 WHERE sequence = 1'],
])('audit names damaged %s, and rebuild mends it: %s', async (what, damage) => {
  const live = await tables();
  await site.sql(damage.replace(':whole', `'${whole.id}'`).replace(':running', `'${running.id}'`));
  expect(await faultsOf(audit)).toContainEqual(expect.stringContaining(`: ${what}: stored`));
  expect(await faultsOf(rebuild)).toEqual([]);
  expect(await tables()).toEqual(live);
});

test('a game that still waits for the tallies counts once, whatever is rebuilt meanwhile', async () => {
  const figures = () => ok(ada.get(`/v1/users/${ada.id}/figures`));
  const [live, before] = [await tables(), await figures()];
  await site.sql(`${WIPE} INSERT INTO jobs VALUES
    (gen_random_uuid(), 'figures', gen_random_uuid(), '{"gameId": "${whole.id}"}', 'infinity', 0)`);
  expect(await faultsOf(rebuild)).toEqual([]);
  expect([await faultsOf(audit), await figures()]).toEqual([[], before]);
  await hurry(site);
  await rated();
  expect(await tables()).toEqual(live);
});

test('while games go on and end, audit raises no alarm and rebuild loses nothing', async () => {
  const games = [await startGame([ada, bo], RATED), await startGame([ada, bo], RATED)];
  const ids = games.map(({ id }) => id);
  let playing = true;
  const play = Promise.all(games.map((game) => playTurns(game))).finally(() => (playing = false));
  const faults = [];
  while (playing) {
    await site.sql(`UPDATE listings SET status = 'open' WHERE game_id = $1`, [ids[0]]);
    await site.sql('DELETE FROM listings WHERE game_id = $1', [ids[1]]);
    faults.push(...(await faultsOf(rebuild)), ...(await faultsOf(audit)));
  }
  await play;
  await rated();
  expect([...faults, ...(await faultsOf(audit))]).toEqual([]);
  expect((await ok(ada.get(`/v1/users/${ada.id}/rating`))).games).toBe(5);
});

test('a wrong mover in the clocks gives nobody time, and takes none from a vacation', async () => {
  const [mover, other] = running.seats;
  await site.sql('UPDATE clocks SET mover_id = $2 WHERE game_id = $1', [running.id, other.id]);
  const before = Date.parse((await running.read()).deadline);
  expect((await mover.post(`${running.path}/more-time`, { seconds: 60 })).body.code).toBe(
    'not-an-opponent',
  );
  await ok(mover.put('/v1/me/vacation', { days: 1 }));
  expect(Date.parse((await running.read()).deadline) - before).toBe(86_400_000);
});

test("audit names a bot's turn that has no job, and rebuild has it played", async () => {
  const table = await startGame([ada], { players: 2, bots: ['easy'] });
  await settle(site);
  await site.sql(`
    CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
    CREATE TRIGGER lose BEFORE INSERT ON jobs FOR EACH ROW EXECUTE FUNCTION lose()`);
  const [{ game }] = await playTurns(table, 1);
  await site.sql('DROP FUNCTION lose CASCADE');
  expect(await faultsOf(audit)).toEqual([`game ${table.id}: a bot is to move, but has no job`]);
  await faultsOf(rebuild);
  await settle(site);
  expect((await table.read()).version).toBe(game.version + 1);
});

test("an ending stands as it was stored, whatever today's rules would score", async () => {
  const game = await startGame([ada, bo], { turnSeconds: null });
  const result = [0, 1].map((seat) => ({ seat, score: 50, place: 1 }));
  const ending = { reason: 'one-contender', result };
  const store = site.app().get(GameStore);
  await store.append(await store.load(game.id), {
    type: 'left',
    seat: 0,
    reason: 'resigned',
    ending,
  });
  await rated();
  expect([await faultsOf(audit), (await game.read()).result]).toEqual([[], result]);
});

test('the commands exit with 1 on a broken log or a newer format, and leave those games alone', async () => {
  const env = { DATABASE_URL: site.databaseUrl };
  const sound = run(['audit'], env);
  expect([await sound.exited, sound.output()]).toEqual([0, 'Audited 14 games: 0 faults.\n']);

  const forged = await startGame([ada, bo], { turnSeconds: null });
  await site.sql(`INSERT INTO events VALUES ($1, now(), 2, 1, $2)`, [
    forged.id,
    { type: 'left', seat: 7 },
  ]);
  await site.sql(`INSERT INTO events VALUES ($1, now(), 2, 99, '{}')`, [running.id]);
  await site.sql(`UPDATE listings SET status = 'finished' WHERE game_id = $1`, [running.id]);
  const ofNewer = async () => (await tables()).filter((row) => row.includes(running.id));
  const before = await ofNewer();

  for (const command of [run(['audit'], env), run(['rebuild'], env)]) {
    expect(await command.exited).toBe(1);
    expect(command.output()).toContain(`game ${forged.id}: its log cannot be replayed`);
    expect(command.output()).toContain(`game ${running.id}: a newer release stored it`);
  }
  expect(await ofNewer()).toEqual(before);
});

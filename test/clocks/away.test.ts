import { ok, outcome } from '../support/api.js';
import { playTurn, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { DAY, pass } from '../support/time.js';

const site = useSite();

test('the days that are shown can be booked, also after a short try', async () => {
  const me = await signUp(site);
  await ok(me.put('/v1/me/vacation', { days: 7 }));
  await pass(site, 60);
  await ok(me.delete('/v1/me/vacation'));
  expect((await ok(me.get('/v1/me/vacation'))).daysLeft).toBe(30);
  expect(await ok(me.put('/v1/me/vacation', { days: 30 }))).toMatchObject({ secondsLeft: 0 });
});

test('a player is away only where the game waits, and cannot be removed then', async () => {
  const people = await signUpMany(site, 2);
  const table = await startGame(people, { turnSeconds: null });
  const [silent, other] = table.seats;
  await pass(site, 31 * DAY);
  const quick = await startGame(people, { turnSeconds: 600 });
  await ok(silent.put('/v1/me/vacation', { days: 2 }));
  expect((await quick.read()).players.map(({ awayUntil }) => awayUntil)).toEqual([null, null]);
  expect((await table.read()).players[0]).toMatchObject({
    awayUntil: expect.any(String),
    removable: false,
  });
  const remove = () => outcome(other.post(`${table.path}/players/${silent.id}/remove`));
  expect(await remove()).toBe('409 not-removable');
  await ok(silent.delete('/v1/me/vacation'));
  expect(await remove()).toBe('200');
});

test('a game says whose next miss would cost the seat', async () => {
  const table = await startGame(await signUpMany(site, 2), {
    visibility: 'public',
    turnSeconds: 600,
  });
  const atRisk = async () =>
    (await table.read()).players.map(({ nextMissForfeits }) => nextMissForfeits);
  expect(await atRisk()).toEqual([true, true]);
  await playTurns(table, 2);
  for (let misses = 0; misses < 2; misses++) {
    expect(await atRisk()).toEqual([false, false]);
    await pass(site, 601);
    await playTurn(table);
  }
  expect(await atRisk()).toEqual([true, false]);
});

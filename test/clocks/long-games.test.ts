import { seededRandom } from '../../src/engine/index.js';
import { ok } from '../support/api.js';
import { playTurn, playTurns, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { DAY, HOUR, later, outage, pass, settle } from '../support/time.js';

const site = useSite();

test('four people play for three weeks, through a vacation, a miss, a leaver and an outage', async () => {
  const began = site.time.at;
  const table = await startGame(await signUpMany(site, 4), {
    turnSeconds: DAY,
    visibility: 'public',
  });
  const [ada, bo, cy] = table.seats;
  const playSlowly = async (turns) => {
    for (let turn = 0; turn < turns; turn++) {
      await pass(site, 20 * HOUR);
      await playTurn(table);
    }
  };

  await playSlowly(8);
  await ok(ada.put('/v1/me/vacation', { days: 7 }));
  await pass(site, 7 * DAY);
  await site.restart();
  await playSlowly(1);

  await pass(site, DAY);
  expect((await table.read()).players[1]).toMatchObject({ id: bo.id, missesInARow: 1 });
  await ok(cy.post(`${table.path}/resign`));
  await settle(site);

  await outage(site, 3 * DAY);
  expect(await table.read()).toMatchObject({
    position: { turn: 12 },
    deadline: later(site.time.at, DAY),
  });
  await playSlowly(3);
  await site.restart();
  while ((await table.read()).status === 'playing') {
    await pass(site, HOUR);
    if ((await table.read()).status === 'playing') await playTurn(table);
  }

  expect(site.time.at - began).toBeGreaterThan(21 * DAY * 1000);
  const record = await ok(ada.get(`${table.path}/record`));
  expect(record.leavers).toEqual([{ seat: 2, afterTurn: 10, reason: 'resigned' }]);
  expect(record.moves.map(({ by }) => by)).toEqual(
    record.moves.map(({ turn }) =>
      turn === 10 ? 'stand-in' : turn > 10 && turn % 4 === 3 ? 'bot' : 'player',
    ),
  );
  expect((await table.read()).result[2].place).toBe(4);
});

test('no mix of vacations and misses keeps a clocked game alive past a known date', async () => {
  const random = seededRandom(10);
  const table = await startGame(await signUpMany(site, 2), { turnSeconds: DAY });
  await playTurns(table, 1);
  // Each turn draws a card, and in under a year two people can draw on two allowances each.
  const { deckCount } = (await table.read()).position;
  const latest = later(site.time.at, (deckCount + 2 * 2 * 30) * DAY);

  for (let game = await table.read(); game.status === 'playing'; game = await table.read()) {
    expect(game.deadline <= latest).toBe(true);
    const idler = table.seats[random(2)];
    await (random(4) === 0
      ? idler.delete('/v1/me/vacation')
      : idler.put('/v1/me/vacation', { days: 1 + random(9) }));
    await pass(site, (new Date((await table.read()).deadline) - site.time.at) / 1000);
  }
  expect((await table.read()).status).toBe('finished');
});

import { ok, outcome } from '../support/api.js';
import { playTurns, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { HOUR, pass } from '../support/time.js';
import { until } from '../support/until.js';

const site = useSite();

describe('a review', () => {
  test('is not given for a running game, nor to someone who may not see the game', async () => {
    const [stranger, ...people] = await signUpMany(site, 3);
    const table = await startGame(people);
    for (const method of ['get', 'post']) {
      expect(await outcome(table.creator.send(method, `${table.path}/review`))).toBe(
        '409 game-not-over',
      );
      expect(await outcome(stranger.send(method, `${table.path}/review`))).toBe('404 not-found');
    }
  });

  test('is made once on request, survives a restart, and spares a stand-in', async () => {
    const table = await startGame(await signUpMany(site, 2), { turnSeconds: HOUR });
    await playTurns(table, 4);
    await pass(site, HOUR);
    await playTurns(table, 5);
    await ok(table.seats[1].post(`${table.path}/resign`));
    const path = `${table.path}/review`;
    const read = () => ok(table.creator.get(path));
    expect(await outcome(table.creator.get(path))).toBe('404 not-found');

    expect(await ok(table.creator.post(path))).toMatchObject({ done: false });

    await until(async () => (await read()).progress > 0);
    await site.restart();
    await until(async () => (await read()).done, 45);
    const review = await read();
    expect(review.moves.map(({ turn }) => turn)).toEqual([1, 2, 3, 4, 6, 7, 8, 9, 10]);
    expect([review.chances.length, review.chances.at(-1)]).toEqual([11, [1, 0]]);
    for (const [seat, turns] of review.costliestTurns.entries()) {
      const costs = review.moves
        .filter((move) => move.seat === seat && move.better)
        .map(({ cost }) => cost);
      expect(turns.map((turn) => review.moves.find((move) => move.turn === turn).cost)).toEqual(
        costs.sort((a, b) => b - a).slice(0, 3),
      );
    }
    expect(await ok(table.seats[1].post(path))).toEqual(review);
  });

  test("as one seat has only that seat's moves, and one that an earlier release stored still opens", async () => {
    const [stranger, ...people] = await signUpMany(site, 3);
    const table = await startGame(people);
    await playTurns(table, 2);
    await ok(table.seats[1].post(`${table.path}/resign`));
    const [ada] = table.seats;
    const read = (query = '') => ok(ada.get(`${table.path}/review${query}`));
    await ok(ada.post(`${table.path}/review`));
    await until(async () => (await read()).done, 45);
    const asSeat = await read('?seat=1');
    expect([asSeat.moves.map(({ turn }) => turn), asSeat.decisiveTurns[0]]).toEqual([[2], []]);
    expect(asSeat.chances).toHaveLength(3);
    expect(asSeat.chances).not.toEqual((await read()).chances);
    expect(await outcome(ada.get(`${table.path}/review?seat=2`))).toMatch(/^400/);

    const better = { play: ['R1'], claim: null, take: ['R2'], discard: [] };
    const verdicts = [null, { seat: 0, better, cost: 2.5 }, { seat: 1, better: null, cost: 0 }];
    const steps = verdicts.map((verdict) => ({ chances: [0.5, 0.5], verdict }));
    await site.sql('UPDATE reviews SET steps = $2 WHERE game_id = $1', [
      table.id,
      JSON.stringify(steps),
    ]);
    expect(await read()).toMatchObject({
      moves: [{ cost: 2.5, chanceLost: null, reason: null }, { cost: 0 }],
      decisiveTurns: [[1], []],
    });
    expect((await read('?seat=0')).chances).toEqual([]);

    const listedFor = async (asker, query = '') =>
      (await ok(asker.get(`/v1/users/${ada.name}/reviews${query}`))).items;
    expect(await listedFor(table.seats[1])).toMatchObject([
      { gameId: table.id, pointsLost: 2.5, mistakes: 1 },
    ]);
    expect([await listedFor(stranger), await listedFor(site.api)]).toEqual([[], []]);
  });
});

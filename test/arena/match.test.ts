import { builtInPlayer, playMatch } from '../../src/cli/arena/index.js';
import { winRateInterval } from '../../src/cli/arena/interval.js';

const random = builtInPlayer('random');

it('plays each deal from every seat', async () => {
  const seen = [];
  const watcher = {
    name: 'watcher',
    chooseMove(sight, seed) {
      const { seat, position, events } = sight;
      if (position.turn === seat + 1) seen.push({ seat, row: events[0].row.join() });
      return random.chooseMove(sight, seed);
    },
  };
  const { games, deals } = await playMatch({
    players: [watcher, random, random],
    games: 5,
    seed: 1,
  });
  expect([games, deals]).toEqual([6, 2]);
  expect(seen.map(({ seat }) => seat)).toEqual([0, 2, 1, 0, 2, 1]);
  expect(seen.map(({ row }) => row === seen[0].row)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

it('gives equal players equal shares, with shared wins split', async () => {
  const easy = builtInPlayer('easy');
  const { standings } = await playMatch({ players: [easy, easy, easy, easy], games: 12, seed: 1 });
  for (const { winRate } of standings) expect(winRate).toBeCloseTo(0.25);
});

it('finds medium stronger than easy', async () => {
  const players = [builtInPlayer('medium'), builtInPlayer('easy')];
  const { standings } = await playMatch({ players, games: 4, seed: 1 });
  expect(standings[0].winRate).toBeGreaterThanOrEqual(0.7);
});

describe('the interval', () => {
  const times = (count, rates) => Array(count).fill(rates).flat();

  it("is Wilson's for all the games when they are independent", () => {
    const [low, high] = winRateInterval(times(50, [0, 0.5, 0.5, 1]), 400).interval;
    expect([low, high]).toEqual([expect.closeTo(0.451), expect.closeTo(0.549)]);
  });

  it('widens when the games of a deal go the same way', () => {
    expect(winRateInterval(times(100, [0, 1]), 400).interval[0]).toBeCloseTo(0.431);
  });

  it('leaves room for doubt after a clean sweep', () => {
    expect(winRateInterval(times(10, [1]), 20).interval[0]).toBeCloseTo(0.722);
  });
});

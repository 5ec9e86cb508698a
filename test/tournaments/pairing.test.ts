import { pair, tableSizes } from '../../src/tournaments/pairing/pair.js';

const spread = (counts) => Math.max(...counts) - Math.min(...counts);
const everyone = (players) => [...Array(players).keys()];

/** How often each pair that meets does so. */
function meetingsIn(rounds) {
  const counts = new Map();
  for (const table of rounds.flat())
    for (const one of table)
      for (const other of table)
        if (one < other) counts.set(`${one} ${other}`, (counts.get(`${one} ${other}`) ?? 0) + 1);
  return counts;
}

function checkFairness(rounds, { players, tableSize }, seatSlack) {
  const sizes = tableSizes(players, tableSize);
  for (const round of rounds) {
    expect(round.flat().sort((a, b) => a - b)).toEqual(everyone(players));
    expect(round.map(({ length }) => length).sort()).toEqual(sizes.toSorted());
  }
  const tablesOf = (player) => rounds.map((round) => round.find((table) => table.includes(player)));
  const small = everyone(players).map(
    (player) => tablesOf(player).filter(({ length }) => length < sizes[0]).length,
  );
  const seats = everyone(players).map((player) =>
    spread(
      everyone(Math.max(2, sizes.at(-1))).map(
        (seat) =>
          tablesOf(player).filter((table) => table.length > 1 && table[seat] === player).length,
      ),
    ),
  );
  expect({
    players,
    tableSize,
    small: spread(small) <= 1,
    seats: Math.max(...seats) <= seatSlack,
  }).toEqual({ players, tableSize, small: true, seats: true });
}

test('tables are as few and as equal as they can be, and only an odd number at tables of two has a bye', () => {
  for (let players = 2; players <= 200; players++) {
    for (const size of [2, 3, 4, 5]) {
      const sizes = tableSizes(players, size);
      expect([sizes.reduce((a, b) => a + b), sizes.length, spread(sizes) <= 1]).toEqual([
        players,
        Math.ceil(players / size),
        true,
      ]);
      expect(sizes.filter((each) => each === 1)).toHaveLength(size === 2 ? players % 2 : 0);
    }
  }
});

test.each([2, 3, 4, 5])(
  'a league at tables of %i is fair to every number of players from 2 to 200',
  (tableSize) => {
    for (let players = 2; players <= 200; players++) {
      const task = { players, tableSize, rounds: 2 + (players % 5), seed: players };
      checkFairness(pair(task), task, 1);
    }
  },
);

test('a swiss tournament is fair to every number of players from 2 to 200', () => {
  for (let players = 2; players <= 200; players++) {
    const task = { players, tableSize: 2 + ((players % 7) % 4), rounds: 1 };
    const past = [];
    const points = everyone(players).fill(0);
    for (let seed = 0; seed < 3; seed++) {
      past.push(...pair({ ...task, seed, past, points }));
      for (const table of past.at(-1)) points[Math.min(...table)]++;
    }
    // Players who have had the same seats may be paired by their points.
    checkFairness(past, task, 3);
  }
});

test('24 players at tables of four play five rounds with no pair meeting twice', () => {
  for (let seed = 0; seed < 20; seed++)
    expect(meetingsIn(pair({ players: 24, tableSize: 4, rounds: 5, seed })).size).toBe(5 * 6 * 6);
});

test.each([2, 5, 8, 23])(
  '%i players at tables of two play a round robin, whoever has blocked whom',
  (players) => {
    const rounds = pair({
      players,
      tableSize: 2,
      rounds: players - 1 + (players % 2),
      seed: 1,
      apart: [[0, 1]],
    });
    expect([...meetingsIn(rounds).values()]).toEqual(Array((players * (players - 1)) / 2).fill(1));
  },
);

test.each([2, 3, 4, 5])(
  'those who are to be kept apart do not meet at tables of %i',
  (tableSize) => {
    const apart = [
      [0, 1],
      [0, 2],
      [3, 4],
    ];
    for (let seed = 0; seed < 5; seed++) {
      for (const task of [
        { rounds: 4 },
        { rounds: 1, points: [3, 3, 3, 2, 2, 0, 0, 0, 0, 0, 0] },
      ]) {
        const met = meetingsIn(pair({ players: 11, tableSize, seed, apart, ...task }));
        expect(apart.filter((both) => met.has(both.join(' ')))).toEqual([]);
      }
    }
  },
);

test('a swiss round seats players near their own points, and repeats no pair that it need not', () => {
  const points = everyone(32).map((player) => player % 4);
  const past = pair({ players: 32, tableSize: 2, rounds: 3, seed: 1 });
  const [round] = pair({ players: 32, tableSize: 2, rounds: 1, seed: 2, past, points });
  expect(round.filter(([one, other]) => points[one] !== points[other])).toEqual([]);
  expect(Math.max(...meetingsIn([...past, round]).values())).toBe(1);
});

test('a seed always gives the same tables, and another gives others', () => {
  const task = { players: 13, tableSize: 4, rounds: 4, seed: 7 };
  expect(pair(task)).toEqual(pair(task));
  expect(pair({ ...task, seed: 8 })).not.toEqual(pair(task));
});

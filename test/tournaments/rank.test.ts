import { csvOf } from '../../src/tournaments/standings/csv.js';
import { rank } from '../../src/tournaments/standings/rank.js';

const entrants = [...'abcde'].map((userId) => ({ userId }));
const table = (round, players, places, scores = places.map(() => 0)) => ({
  round,
  status: 'dealt',
  userIds: [...players],
  result: places.map((place, seat) => ({ seat, place, score: scores[seat] })),
});
const ranks = (tables) =>
  rank(entrants, tables, 9).map((each) => `${each.rank}${each.entrant.userId} ${each.points}`);

test('a game gives the share of opponents placed below, with half for a tie, and a bye gives 1', () => {
  expect(ranks([table(1, 'abcde', [1, 1, 3, 4, 5])])).toEqual([
    '1a 0.875',
    '1b 0.875',
    '3c 0.5',
    '4d 0.25',
    '5e 0',
  ]);
  expect(ranks([{ round: 1, status: 'bye', userIds: ['e'], result: null }])[0]).toBe('1e 1');
});

test("equal points are ordered by the opponents' points, then by the scores", () => {
  const tables = [
    table(1, 'ab', [1, 2], [9, 0]),
    table(1, 'cd', [1, 2], [5, 0]),
    table(2, 'de', [1, 2], [1, 0]),
  ];
  expect(ranks(tables)).toEqual(['1c 1', '2a 1', '3d 1', '4b 0', '4e 0']);
});

test('the final decides the top ranks, and adds no points', () => {
  expect(ranks([table(1, 'abcde', [1, 2, 3, 4, 5]), table(9, 'ab', [2, 1])]).slice(0, 3)).toEqual([
    '1b 0.75',
    '2a 1',
    '3c 0.5',
  ]);
});

test.each([
  ['007', "'007"],
  ['May-1', "'May-1"],
  ['TRUE', "'TRUE"],
  ['=1+1', "'=1+1"],
  ['山田', '山田'],
  ['Mary', 'Mary'],
])('the name %s stays text in a spreadsheet', (name, cell) => {
  const standing = {
    rank: 1,
    user: { name },
    points: 1,
    games: 1,
    opponentPoints: 0,
    score: -3,
    results: [],
  };
  expect(csvOf([standing], { rounds: 1 }).split('\r\n')[1]).toBe(`1,${cell},1,1,0,-3,,no,0,`);
});

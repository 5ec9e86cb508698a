import { displayOf, rateAll } from '../../src/standings/ratings/rate.js';

const seat = (userId, place, leftAfter = null) => ({ userId, place, leftAfter });

function after(games) {
  const ratings = new Map();
  const changes = rateAll(
    ratings,
    games.map((seats, sequence) => ({ sequence, seats })),
  );
  return { ratings, changes };
}

test('among equals, a better place earns more and the same place earns the same, however the places tie', () => {
  for (const size of [2, 3, 4, 5]) {
    for (let ties = 0; ties < 2 ** (size - 1); ties++) {
      const places = [1];
      for (let at = 1; at < size; at++)
        places.push(ties & (1 << (at - 1)) ? places.at(-1) : at + 1);
      const { changes } = after([places.map((place, at) => seat(`u${at}`, place))]);
      for (const field of ['mu', 'rating'])
        expect(
          changes.slice(1).map((each, at) => Math.sign(changes[at][field] - each[field])),
        ).toEqual(places.slice(1).map((place, at) => Math.sign(place - places[at])));
    }
  }
});

test('early resignations by a second account pay nothing, cost that account, and stay in the history', () => {
  const { ratings, changes } = after(Array(10).fill([seat('main', 1), seat('second', 2, 1)]));
  expect(ratings.get('main')).toMatchObject({ rating: 0, games: 10 });
  expect(displayOf(ratings.get('main'))).toEqual({ displayRating: 1500, provisional: true });
  expect(changes.filter(({ userId, change }) => userId === 'second' && change < 0)).toHaveLength(
    10,
  );
});

test('those who play on after someone has left early are rated among themselves', () => {
  const [first, second] = after([[seat('a', 1), seat('b', 2), seat('c', 3, 2)]]).changes;
  expect([first, second]).toEqual(after([[seat('a', 1), seat('b', 2)]]).changes);
});

test('a late resignation is a win for the other, and costs even against a far better player', () => {
  const wins = Array.from({ length: 30 }, (_, at) => [seat('best', 1), seat(`u${at}`, 2)]);
  const [winner, leaver] = after([...wins, [seat('best', 1), seat('new', 2, 12)]]).changes.slice(
    -2,
  );
  expect([winner.change > 0, leaver.change < 0, displayOf(winner).provisional]).toEqual([
    true,
    true,
    false,
  ]);
});

test('leaving costs even if someone else left first', () => {
  const { ratings } = after([[seat('stayed', 1), seat('second', 2, 9), seat('first', 3, 9)]]);
  expect(displayOf(ratings.get('second')).displayRating).toBeLessThan(1450);
});

import { ok } from '../support/api.js';
import { until } from '../support/until.js';

/** A tournament that `people` have entered. */
export async function organise(organiser, people, wish = {}) {
  const made = await ok(
    organiser.post('/v1/tournaments', {
      name: 'Winter league',
      format: 'league',
      tableSize: 2,
      rounds: 1,
      ...wish,
    }),
  );
  const path = `/v1/tournaments/${made.id}`;
  for (const person of people) await ok(person.post(`${path}/join`, { invite: made.invite }));
  const games = async (round?) =>
    (await ok(organiser.get(`${path}/games${round ? `?round=${round}` : ''}`))).items;
  const read = () => ok(organiser.get(path));
  return {
    ...made,
    path,
    read,
    games,
    start: () => ok(organiser.post(`${path}/start`)),
    standings: async () => (await ok(organiser.get(`${path}/standings`))).items,
    reaches: (fields) =>
      until(async () => {
        const now = await read();
        return Object.entries(fields).every(([name, value]) => now[name] === value);
      }),
    dealt: (round, count) =>
      until(async () => ((await games(round)).length >= count ? games(round) : null)),
  };
}

export function tableOf(game, people) {
  const path = `/v1/games/${game.id}`;
  const seats = game.players.map(({ id }) => people.find((person) => person.id === id));
  return { id: game.id, path, seats, read: () => ok(seats.find(Boolean).get(path)) };
}

/** Everyone but the first of them in `people` resigns, the last first, so places follow that order. */
export async function decide(games, people) {
  await Promise.all(
    games.map(async (game) => {
      const { path, seats } = tableOf(game, people);
      for (const person of people
        .filter((each) => seats.includes(each))
        .slice(1)
        .reverse())
        await ok(person.post(`${path}/resign`));
    }),
  );
}

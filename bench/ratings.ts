// npm run bench:ratings
// How well each of openskill's models ranks simulated players whose strength is known.

import { rate, rating } from 'openskill';
import * as models from 'openskill/models';
import { type Random, seededRandom, shuffled } from '../src/engine/index.js';

const PLAYERS = 24;
const CLUBS = 300;
const GAMES_EACH = [5, 20, 60];

/** In points of a game's score. Scores are whole numbers, so that places tie as they really do. */
const SPREAD = { strength: 4, luck: 6 };

type Model = (typeof models)['plackettLuce'];
const MODELS = Object.entries<Model>(models).filter(([name]) => name !== 'default');

console.log(
  `| Model | ${GAMES_EACH.map((games) => `${games} games each`).join(' | ')} | A tie earns less than the place below |`,
);
for (const [name, model] of MODELS) {
  const shares = GAMES_EACH.map((games) => {
    const clubs = Array.from({ length: CLUBS }, (_, seed) =>
      rightlyOrdered(model, games, seededRandom(seed)),
    );
    return `${((100 * clubs.reduce((sum, share) => sum + share)) / CLUBS).toFixed(1)}%`;
  });
  console.log(`| ${name} | ${shares.join(' | ')} | ${invertsTies(model) ? 'yes' : 'no'} |`);
}

/** The share of all pairs of players that the ratings put in the order of their strengths. */
function rightlyOrdered(model: Model, gamesEach: number, random: Random): number {
  const normal = (): number =>
    Math.sqrt(-2 * Math.log((1 + random(1e9)) / 1e9)) * Math.cos((2 * Math.PI * random(1e9)) / 1e9);
  const club = Array.from({ length: PLAYERS }, () => ({
    strength: SPREAD.strength * normal(),
    skill: rating(),
  }));
  for (let seats = 0; seats < PLAYERS * gamesEach;) {
    const table = shuffled(club, random).slice(0, 2 + random(4));
    const score = table.map(({ strength }) => Math.round(strength + SPREAD.luck * normal()));
    const skills = rate(
      table.map(({ skill }) => [skill]),
      { model, rank: score.map((mine) => 1 + score.filter((other) => other > mine).length) },
    );
    table.forEach((player, seat) => (player.skill = skills[seat]?.[0] ?? player.skill));
    seats += table.length;
  }
  const right = club.flatMap((one) =>
    club.filter((other) => one.strength > other.strength && one.skill.mu > other.skill.mu),
  );
  return right.length / ((PLAYERS * (PLAYERS - 1)) / 2);
}

function invertsTies(model: Model): boolean {
  return [
    [1, 1, 3, 4, 5],
    [1, 2, 2, 4, 5],
    [1, 1, 1, 4, 5],
    [1, 1, 3],
    [1, 2, 3, 4, 5],
  ].some((rank) => {
    const after = rate(
      rank.map(() => [rating()]),
      { model, rank },
    ).map(([skill]) => skill?.mu ?? 0);
    return after.some((mu, seat) => after.slice(seat).some((lower) => lower > mu + 1e-9));
  });
}

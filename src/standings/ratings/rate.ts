import { ordinal, rate, rating as newcomer } from 'openskill';
import type { RatingChange } from './rating-change.entity.js';
import type { Rating } from './rating.entity.js';

/** A rated game, with its seats in order. */
export interface Contest {
  sequence: number;
  seats: { userId: string; place: number }[];
}

export function unrated(userId: string): Rating {
  return ratingOf(userId, newcomer(), 0);
}

/** Folds games into `ratings`, which is keyed by user, and answers with what each game changed. */
export function rateAll(
  ratings: Map<string, Rating>,
  contests: readonly Contest[],
): RatingChange[] {
  return contests.flatMap(({ sequence, seats }) => {
    if (seats.length < 2) return [];
    const before = seats.map(({ userId }) => ratings.get(userId) ?? unrated(userId));
    const skills = rate(
      before.map(({ mu, sigma }) => [{ mu, sigma }]),
      { rank: seats.map(({ place }) => place) },
    );
    return before.map((old, seat) => {
      const after = ratingOf(old.userId, skills[seat]?.[0] ?? old, old.games + 1);
      ratings.set(old.userId, after);
      const { userId, mu, sigma, rating } = after;
      return { sequence, userId, mu, sigma, rating, change: rounded(rating - old.rating) };
    });
  });
}

function ratingOf(userId: string, skill: Pick<Rating, 'mu' | 'sigma'>, games: number): Rating {
  const [mu, sigma] = [rounded(skill.mu), rounded(skill.sigma)];
  return { userId, mu, sigma, rating: rounded(ordinal(skill)), games };
}

/** Machines may differ in a float's last bits, which an audit must not take for damage. */
function rounded(value: number): number {
  // Adding 0 turns -0, which JSON cannot carry, into 0.
  return Math.round(value * 1e6) / 1e6 + 0;
}

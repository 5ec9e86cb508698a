import { ordinal, rate, rating as newcomer } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import type { RatingChange } from './rating-change.entity.js';
import type { Rating } from './rating.entity.js';

/** A rated game, with its seats in order. */
export interface Contest {
  sequence: number;
  seats: Contestant[];
}

interface Contestant {
  userId: string;
  place: number;
  /** How many turns they played before they left, or `null` if they stayed. */
  leftAfter: number | null;
}

type Skill = Pick<Rating, 'mu' | 'sigma'>;

/** Half of a short game. Nobody gains by a player who leaves before the table has played this many. */
const EARLY_TURNS = 16;

/** A newcomer is shown at 1500, and a gap means about the odds that it does in chess. */
const SCALE = { middle: 1500, perMu: 30 };
const PROVISIONAL_SIGMA = 6.5;

/** A skill as players read it. */
export function displayOf({ mu, sigma }: Skill): { displayRating: number; provisional: boolean } {
  return {
    displayRating: Math.round(SCALE.middle + (mu - newcomer().mu) * SCALE.perMu),
    provisional: sigma > PROVISIONAL_SIGMA,
  };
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
    const before = seats.map((seat) => ({
      ...seat,
      ...(ratings.get(seat.userId) ?? unrated(seat.userId)),
    }));
    const played = before.filter(
      ({ leftAfter }) => leftAfter === null || leftAfter * seats.length >= EARLY_TURNS,
    );
    const amongPlayed = skillsAfter(played);
    const stayed = before.filter(({ leftAfter }) => leftAfter === null);
    return before.map((old) => {
      // Placing above another leaver would make up for leaving.
      const skills = old.leftAfter === null ? amongPlayed : skillsAfter([...stayed, old]);
      const { mu, sigma } = skills.get(old.userId) ?? old;
      // Leaving never pays: it raises no estimate, and makes none surer, which would raise `rating`.
      const skill =
        old.leftAfter === null ? { mu, sigma } : { mu: Math.min(mu, old.mu), sigma: old.sigma };
      const isSame = skill.mu === old.mu && skill.sigma === old.sigma;
      const after = {
        ...ratingOf(old.userId, skill, old.games + 1),
        ...(isSame && { rating: old.rating }),
      };
      ratings.set(old.userId, after);
      const { games, ...rating } = after;
      return { sequence, ...rating, change: rounded(after.rating - old.rating) };
    });
  });
}

/** By user. This model compares every pair, so a tie never earns less than the place below it. */
function skillsAfter(seats: readonly (Contestant & Skill)[]): Map<string, Skill> {
  const teams = seats.map(({ mu, sigma }) => [{ mu, sigma }]);
  const skills =
    seats.length < 2
      ? teams
      : rate(teams, { model: bradleyTerryFull, rank: seats.map(({ place }) => place) });
  return new Map(seats.map((seat, at) => [seat.userId, skills[at]?.[0] ?? seat]));
}

function ratingOf(userId: string, skill: Skill, games: number): Rating {
  const [mu, sigma] = [rounded(skill.mu), rounded(skill.sigma)];
  return { userId, mu, sigma, rating: rounded(ordinal(skill)), games };
}

/** Machines may differ in a float's last bits, which an audit must not take for damage. */
function rounded(value: number): number {
  // Adding 0 turns -0, which JSON cannot carry, into 0.
  return Math.round(value * 1e6) / 1e6 + 0;
}

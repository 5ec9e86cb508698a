import { type Move, type Random, sameMove, seededRandom, type State } from '../engine/index.js';
import { candidateMoves } from './candidates.js';
import { afterMove, playOut } from './playout.js';
import type { Sight } from './sight.js';
import { worldsOf } from './world.js';

export interface Judgment {
  /** `null` unless another move is clearly better. */
  readonly better: Move | null;
  /** In points of lead over the best of the other seats. */
  readonly cost: number;
}

const NO_MISTAKE: Judgment = { better: null, cost: 0 };

export function judgeMove(sight: Sight, played: Move, random: Random): Judgment {
  const sample = worldsOf(sight);
  const seeds = (count: number): number[] => Array.from({ length: count }, () => random(2 ** 32));
  const leads = (move: Move, worlds: number[]): number[] =>
    worlds.map((seed) => {
      const dice = seededRandom(seed);
      return leadOf(playOut(afterMove(sample(dice), move, dice), dice), sight.seat);
    });
  const first = seeds(12);
  const [best] = candidateMoves(sample(random), 4)
    .filter((move) => !sameMove(move, played))
    .map((move) => ({ move, lead: mean(leads(move, first)) }))
    .sort((a, b) => b.lead - a.lead);
  if (!best) return NO_MISTAKE;
  const fresh = seeds(30);
  const own = leads(played, fresh);
  const gains = leads(best.move, fresh).map((lead, at) => lead - (own[at] ?? 0));
  const cost = mean(gains);
  const noise = Math.sqrt(mean(gains.map((gain) => (gain - cost) ** 2)) / (gains.length - 1));
  return cost < Math.max(1, 2 * noise)
    ? NO_MISTAKE
    : { better: best.move, cost: Math.round(cost * 10) / 10 };
}

function leadOf({ ending, seats }: State, seat: number): number {
  const result = ending?.result ?? [];
  const rivals = result.filter((each) => each.seat !== seat && !seats[each.seat]?.left);
  return (result[seat]?.score ?? 0) - Math.max(...rivals.map(({ score }) => score));
}

function mean(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0) / numbers.length;
}

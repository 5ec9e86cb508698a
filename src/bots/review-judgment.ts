import { type Move, type Random, sameMove } from '../engine/index.js';
import { candidateMoves } from './candidates.js';
import { outlookAfter, type Trial, trialIn } from './review-trial.js';
import type { Sight } from './sight.js';
import { worldsOf } from './world.js';

/** Each heat tries the best moves so far in more worlds. */
const HEATS = [
  { moves: 12, worlds: 30 },
  { moves: 4, worlds: 80 },
] as const;
const FRESH_WORLDS = 250;
/** One world alone would show no noise. */
const FEWEST_WORLDS = 2;
/** In standard errors: a smaller gain could be the luck of the sampled worlds. */
const NOISE = 2.5;
/** In points: a smaller gain could be the evaluation's own error, which no sampling removes. */
const LEAST_COST = 1.5;

export interface Judgment {
  /** `null` unless another move is clearly better. */
  readonly better: Move | null;
  /** In points of lead over the best rival, to one decimal. 0 if there is no better move. */
  readonly cost: number;
}

const NO_MISTAKE: Judgment = { better: null, cost: 0 };

/** Judges the move of the seat on turn, knowing only what that seat could see. */
export function judgeMove(sight: Sight, played: Move, random: Random, effort: number): Judgment {
  const nextWorld = worldsOf(sight);
  const trials = (count: number): Trial[] =>
    Array.from({ length: Math.max(FEWEST_WORLDS, effort * count) }, () =>
      trialIn(nextWorld(random), random),
    );

  const candidates = candidateMoves(nextWorld(random), HEATS[0].moves);
  const [best] = HEATS.reduce(
    (field, { moves, worlds }) => bestFirst(field.slice(0, moves), trials(worlds)),
    candidates,
  );
  if (!best || sameMove(best, played)) return NO_MISTAKE;
  // The winner of the heats was also the luckiest in them, so only fresh worlds measure it fairly.
  return compare(best, played, trials(FRESH_WORLDS));
}

function bestFirst(moves: readonly Move[], trials: readonly Trial[]): Move[] {
  return moves
    .map((move) => ({ move, lead: mean(trials.map((trial) => outlookAfter(trial, move).lead)) }))
    .toSorted((a, b) => b.lead - a.lead)
    .map(({ move }) => move);
}

function compare(better: Move, played: Move, trials: readonly Trial[]): Judgment {
  const gains = trials.map((trial) => {
    const [offered, got] = [outlookAfter(trial, better), outlookAfter(trial, played)];
    return { lead: offered.lead - got.lead, hope: offered.hope - got.hope };
  });
  const leads = gains.map(({ lead }) => lead);
  const cost = mean(leads);
  if (cost < Math.max(LEAST_COST, NOISE * standardError(leads))) return NO_MISTAKE;
  // Giving up points to make the win surer, as by ending the game while ahead, is good play.
  if (mean(gains.map(({ hope }) => hope)) < 0) return NO_MISTAKE;
  return { better, cost: Math.round(cost * 10) / 10 };
}

function standardError(samples: readonly number[]): number {
  const middle = mean(samples);
  return Math.sqrt(mean(samples.map((each) => (each - middle) ** 2)) / (samples.length - 1));
}

function mean(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0) / numbers.length;
}

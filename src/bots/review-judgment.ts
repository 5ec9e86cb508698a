import { type Move, type Random, sameMove } from '../engine/index.js';
import { candidateMoves } from './candidates.js';
import { type Reason, reasonsFor } from './review-reasons.js';
import { type Outlook, outlookAfter, type Trial, trialIn } from './review-trial.js';
import type { Sight } from './sight.js';
import { mean } from './sum.js';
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
/** A smaller gain could be the evaluation's own error, which no sampling removes. */
const LEAST = { points: 1.5, chance: 0.12 };
/** What a point is worth beside the chance of winning. It decides once a game is won or lost. */
const CHANCE_A_POINT = 0.02;

export interface Judgment {
  /** `null` unless another move is clearly better. */
  readonly better: Move | null;
  /** In points of lead over the best rival, to one decimal. 0 if there is no better move. */
  readonly cost: number;
  /** From 0 to 1. A review that an earlier release stored has neither this nor the reasons. */
  readonly chanceLost?: number;
  readonly reasons?: readonly Reason[];
}

export interface Hint {
  readonly move: Move;
  /** The best move that plays or claims otherwise, if there is one. */
  readonly other: Move | null;
  readonly reasons: readonly Reason[];
}

const NO_MISTAKE: Judgment = { better: null, cost: 0, chanceLost: 0, reasons: [] };

/** Judges the move of the seat on turn, knowing only what that seat could see. */
export function judgeMove(sight: Sight, played: Move, random: Random, effort = 1): Judgment {
  const { ranked, fresh } = weighMoves(sight, random, effort);
  const [better] = ranked;
  if (!better || sameMove(better, played)) return NO_MISTAKE;

  const [offered, got] = fresh(better, played);
  const gains = (part: 'lead' | 'hope'): number[] =>
    offered.map((outlook, at) => outlook[part] - (got[at]?.[part] ?? 0));
  const [leads, hopes] = [gains('lead'), gains('hope')];
  // Giving up points to make the win surer, as by ending the game while ahead, is good play.
  if (mean(hopes) < 0 || !(isClear(leads, LEAST.points) || isClear(hopes, LEAST.chance)))
    return NO_MISTAKE;
  return {
    better,
    cost: Math.max(0, Math.round(mean(leads) * 10) / 10),
    chanceLost: Math.round(mean(hopes) * 100) / 100,
    reasons: reasonsFor(offered, got),
  };
}

export function hintFor(sight: Sight, random: Random, effort = 1): Hint {
  const { ranked, fresh } = weighMoves(sight, random, effort);
  const [move, ...others] = ranked;
  if (!move) throw new Error('A hint needs the sight of the seat on turn.');
  const isAlike = ({ play, claim }: Move): boolean => sameMove({ ...move, play, claim }, move);
  const other = others.find((each) => !isAlike(each)) ?? others[0] ?? null;
  return { move, other, reasons: other ? reasonsFor(...fresh(move, other)) : [] };
}

function weighMoves(
  sight: Sight,
  random: Random,
  effort: number,
): { ranked: Move[]; fresh: (a: Move, b: Move) => [Outlook[], Outlook[]] } {
  const nextWorld = worldsOf(sight);
  const trials = (count: number): Trial[] =>
    Array.from({ length: Math.max(FEWEST_WORLDS, effort * count) }, () =>
      trialIn(nextWorld(random), random),
    );
  const ranked = HEATS.reduce(
    (field, { moves, worlds }) => [
      ...bestFirst(field.slice(0, moves), trials(worlds)),
      ...field.slice(moves),
    ],
    candidateMoves(nextWorld(random), HEATS[0].moves),
  );
  // The winner of the heats was also the luckiest in them, so only fresh worlds measure it fairly.
  const fresh = (a: Move, b: Move): [Outlook[], Outlook[]] => {
    const shared = trials(FRESH_WORLDS);
    return [outlooks(shared, a), outlooks(shared, b)];
  };
  return { ranked, fresh };
}

function outlooks(trials: readonly Trial[], move: Move): Outlook[] {
  return trials.map((trial) => outlookAfter(trial, move));
}

function bestFirst(moves: readonly Move[], trials: readonly Trial[]): Move[] {
  const worthOf = ({ hope, lead }: Outlook): number => hope + CHANCE_A_POINT * lead;
  return moves
    .map((move) => ({ move, worth: mean(outlooks(trials, move).map(worthOf)) }))
    .toSorted((a, b) => b.worth - a.worth)
    .map(({ move }) => move);
}

function isClear(gains: readonly number[], least: number): boolean {
  const middle = mean(gains);
  const variance = mean(gains.map((each) => (each - middle) ** 2));
  return middle >= Math.max(least, NOISE * Math.sqrt(variance / (gains.length - 1)));
}

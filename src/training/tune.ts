// Learns the bots' weights from nothing by self-play, and rewrites src/bots/weights.generated.ts.
// The method is TD(λ): each position's projected margin is nudged towards the ones that followed.
//
//   npm run tune [games for each set of weights]

import { writeFileSync } from 'node:fs';
import { cardsLeft, projected } from '../bots/evaluation.js';
import { afterMove } from '../bots/playout.js';
import { policyMoveWith } from '../bots/policy.js';
import { flockTrait, type Scale, TRAIT_COUNT } from '../bots/traits.js';
import { WEIGHT_COUNT, type Weights, weightsFrom } from '../bots/weights.js';
import {
  deal,
  DEFAULT_RULES,
  type Random,
  randomMove,
  type Rules,
  seededRandom,
  shuffled,
  start,
  type State,
} from '../engine/index.js';

const GAMES = Number(process.argv[2] ?? 150_000);
/** The arena takes no negative seed, so it never measures on the stream that tuned. */
const SEED = -1;
const LAMBDA = 0.5;
const FIRST_RATE = 0.004;
const LAST_RATE = 0.0001;
/** At first one move in so many is random, to show the weights positions that they would avoid. */
const EXPLORE_ONE_IN = 25;

interface Moment {
  readonly mover: number;
  readonly after: State;
}

/** A scale that adds `step` to every weight that it is asked for. */
class Nudger implements Scale {
  static step = 0;

  constructor(private readonly row: Float64Array) {}

  of(trait: number): number {
    this.row[trait] = (this.row[trait] as number) + Nudger.step;
    return 0;
  }
}

function tune(tableSizes: readonly number[]): Float64Array {
  const points = initialPoints();
  const weights = weightsFrom(points);
  const nudgers = weightsFrom(points, (row) => new Nudger(row));
  const random = seededRandom(SEED);
  for (let game = 0; game < GAMES; game++) {
    const progress = game / GAMES;
    const players = tableSizes[game % tableSizes.length] as number;
    const moments = selfPlay(players, weights, random, progress < 0.7);
    learn(moments, weights, nudgers, FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (progress ** 2));
  }
  return points;
}

/** Big flocks start out promising, or no game would ever grow one to learn from. */
function initialPoints(): Float64Array {
  const points = new Float64Array(WEIGHT_COUNT);
  for (let row = 0; row < WEIGHT_COUNT; row += TRAIT_COUNT) {
    for (let top = 1; top <= 5; top++) {
      for (let size = 1; size <= 10; size++) points[row + flockTrait(top, size)] = 0.7 * size;
    }
  }
  return points;
}

function selfPlay(players: number, weights: Weights, random: Random, explore: boolean): Moment[] {
  const moments: Moment[] = [];
  let state = start(deal(players, someRules(random), (cards) => shuffled(cards, random)));
  while (state.toMove !== null) {
    const mover = state.toMove;
    const strays = explore && random(EXPLORE_ONE_IN) === 0;
    const move = strays ? randomMove(state, random) : policyMoveWith(state, weights);
    state = afterMove(state, move, random);
    moments.push({ mover, after: state });
  }
  return moments;
}

/** Mostly the default table, with each other option now and then. */
function someRules(random: Random): Rules {
  return {
    claim: random(8) === 0 ? 'at-least' : DEFAULT_RULES.claim,
    finalRound: random(8) === 0,
    mountains: random(8) === 0 ? 'by-players' : DEFAULT_RULES.mountains,
  };
}

function learn(moments: readonly Moment[], weights: Weights, nudgers: Weights, rate: number): void {
  const { after: end } = moments.at(-1) as Moment;
  const targets = end.seats.map((_, mover) => margin({ mover, after: end }, weights));
  for (const moment of moments.slice(0, -1).toReversed()) {
    const target = targets[moment.mover] as number;
    const estimate = margin(moment, weights);
    nudge(moment, nudgers, rate * (target - estimate));
    targets[moment.mover] = LAMBDA * target + (1 - LAMBDA) * estimate;
  }
}

/** The mover's projected score, less the mean of its rivals'. */
function margin({ mover, after }: Moment, weights: Weights): number {
  const scales = weights(cardsLeft(after, 0));
  const rivals = after.seats.length - 1;
  return after.seats.reduce(
    (sum, seat, at) =>
      at === mover
        ? sum + projected(after, seat, seat.hand, scales.mover)
        : sum - projected(after, seat, seat.known, scales.rival) / rivals,
    0,
  );
}

/** One step up the gradient of `margin`. */
function nudge({ mover, after }: Moment, nudgers: Weights, step: number): void {
  const scales = nudgers(cardsLeft(after, 0));
  for (const [at, seat] of after.seats.entries()) {
    Nudger.step = at === mover ? step : -step / (after.seats.length - 1);
    if (at === mover) projected(after, seat, seat.hand, scales.mover);
    else projected(after, seat, seat.known, scales.rival);
  }
}

function rowsOf(points: Float64Array): string {
  const hundredths = Array.from(points, (weight) => Math.round(weight * 100));
  return Array.from({ length: WEIGHT_COUNT / TRAIT_COUNT }, (_, row) => {
    return `    [${hundredths.slice(row * TRAIT_COUNT, (row + 1) * TRAIT_COUNT).join()}],`;
  }).join('\n');
}

if (!Number.isInteger(GAMES) || GAMES < 1) throw new Error('Give a whole number of games.');
writeFileSync(
  new URL('../bots/weights.generated.ts', import.meta.url),
  `// Written by \`npm run tune\` from ${GAMES} games a set. In hundredths of a point; see weights.ts.

// prettier-ignore
export const TUNED: Record<'two' | 'more', readonly (readonly number[])[]> = {
  two: [
${rowsOf(tune([2]))}
  ],
  more: [
${rowsOf(tune([3, 4, 5]))}
  ],
};
`,
);
console.log(`Tuned in ${Math.round(process.cpuUsage().user / 1e6)} CPU seconds.`);

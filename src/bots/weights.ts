import { type Scale, TRAIT_COUNT } from './traits.js';
import { TUNED } from './weights.generated.js';

/** A stage of the game lasts while up to so many cards for each player are left to draw. */
const STAGE_LIMITS = [1.5, 3, 5, 8, 14, Infinity];

/** Each stage has a row for the seat that has just moved, then a row for its rivals. */
export const WEIGHT_COUNT = STAGE_LIMITS.length * 2 * TRAIT_COUNT;

export interface Scales {
  readonly mover: Scale;
  readonly rival: Scale;
}

/** The scales for a point in the game, given the cards left for each player. */
export type Weights = (cardsLeft: number) => Scales;

class Row implements Scale {
  constructor(private readonly points: Float64Array) {}

  of(trait: number): number {
    return this.points[trait] as number;
  }
}

/** Goats in flocks and hands count nothing at the end. */
const NOTHING = new Row(new Float64Array(TRAIT_COUNT));
const GAME_OVER: Scales = { mover: NOTHING, rival: NOTHING };

/** The rows are views of `points`, so that tuning can change them in place. */
export function weightsFrom(
  points: Float64Array,
  scaleOf: (row: Float64Array) => Scale = (row) => new Row(row),
): Weights {
  const row = (at: number): Scale =>
    scaleOf(points.subarray(at * TRAIT_COUNT, (at + 1) * TRAIT_COUNT));
  const stages = STAGE_LIMITS.map((_, at) => ({ mover: row(2 * at), rival: row(2 * at + 1) }));
  return (cardsLeft) =>
    cardsLeft > 0
      ? (stages[STAGE_LIMITS.findIndex((limit) => cardsLeft <= limit)] as Scales)
      : GAME_OVER;
}

const fromHundredths = (rows: readonly (readonly number[])[]): Weights =>
  weightsFrom(Float64Array.from(rows.flat(), (hundredths) => hundredths / 100));
const FOR_TWO = fromHundredths(TUNED.two);
const FOR_MORE = fromHundredths(TUNED.more);

/** Two players have one pass and mountains to spare, which makes theirs a different game. */
export function tunedWeights(players: number): Weights {
  return players === 2 ? FOR_TWO : FOR_MORE;
}

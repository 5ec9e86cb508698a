import type { Ending } from './ending.js';
import type { Mountain, Mountains } from './mountain.js';
import type { Chooser, Move } from './move.js';
import { NO_CARDS, type Pile } from './pile.js';
import type { Rules } from './rules.js';
import type { LeaveReason } from './seat.js';

/**
 * Events are stored forever as JSON: add to these shapes, but never change what a field means.
 * They hold outcomes, shuffled orders included, so replay needs neither a generator nor today's
 * rules. An optional field is left out of the JSON when there is nothing to say.
 */
export type GameEvent = Dealt | TurnPlayed | Left;

export interface Dealt {
  readonly type: 'dealt';
  readonly rules: Rules;
  readonly mountains: Mountains;
  readonly hands: readonly Pile[];
  readonly row: Pile;
  /** Top first. */
  readonly deck: Pile;
  /** Leaving before a first turn does not call this game off. Since event format 2. */
  readonly neverAborted?: true;
}

export interface TurnPlayed {
  readonly type: 'turn-played';
  readonly turn: number;
  readonly seat: number;
  readonly by: Chooser;
  readonly play: Pile;
  /** The goats of the flocks that the play cost. */
  readonly lost?: Pile;
  readonly claim?: Mountain;
  /** The goats that paid for the claim. */
  readonly spent?: Pile;
  readonly take: Pile;
  readonly discard?: Pile;
  /** The cards that refilled the row, from either deck. */
  readonly turnedUp: Pile;
  /** The whole second deck, before any card is drawn from it; `[]` if the pile was empty. */
  readonly reshuffle?: Pile;
  /** How many turns of the final round remain after this one. */
  readonly finalTurnsLeft?: number;
  readonly ending?: Ending;
}

export interface Left {
  readonly type: 'left';
  readonly seat: number;
  readonly reason: LeaveReason;
  readonly ending?: Ending;
}

export function moveOf({ play, claim, take, discard }: TurnPlayed): Move {
  return { play, claim: claim ?? null, take, discard: discard ?? NO_CARDS };
}

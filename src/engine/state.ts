import type { Ending } from './ending.js';
import type { Mountains } from './mountain.js';
import type { Pile } from './pile.js';
import type { Rules } from './rules.js';
import type { Seat } from './seat.js';

/**
 * The whole table, secrets included: show it only through view.ts. A state is derived from the
 * events and never stored, so its shape is free to change.
 */
export interface State {
  readonly rules: Rules;
  readonly neverAborted: boolean;
  /** One more than the turns played. */
  readonly turn: number;
  /** `null` once the game is over. */
  readonly toMove: number | null;
  /** 2 from the reshuffle on, even an empty one. */
  readonly pass: number;
  /** `null` unless a final round has begun. */
  readonly finalTurnsLeft: number | null;
  /** Both passes' decks end to end, drawn cards included, so that drawing copies nothing. */
  readonly decks: Pile;
  readonly drawn: number;
  readonly row: Pile;
  readonly discardPile: Pile;
  readonly mountains: Mountains;
  readonly seats: readonly Seat[];
  readonly ending: Ending | null;
}

/** The cards still to be drawn, top first. */
export function deckOf({ decks, drawn }: State): Pile {
  return decks.slice(drawn);
}

export function seatAt(state: State, index: number): Seat {
  const seat = state.seats[index];
  if (!seat) throw new RangeError(`This game has no seat ${index}.`);
  return seat;
}

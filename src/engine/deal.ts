import { ALL_GOATS } from './card.js';
import type { Dealt } from './event.js';
import { mountainsFor } from './mountain.js';
import type { Shuffle } from './random.js';
import {
  rulesFrom,
  MAX_PLAYERS,
  MIN_PLAYERS,
  OPENING_HAND_SIZES,
  ROW_SIZE,
  type Rules,
} from './rules.js';

/** The first event of every game. */
export function deal(
  players: number,
  rules: Rules,
  shuffle: Shuffle,
  { neverAborted = false } = {},
): Dealt {
  if (!Number.isInteger(players) || players < MIN_PLAYERS || players > MAX_PLAYERS) {
    throw new RangeError(`A game has ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${players}.`);
  }
  const deck = [...shuffle(ALL_GOATS)];
  const hands = OPENING_HAND_SIZES.slice(0, players).map((size) => deck.splice(0, size));
  const row = deck.splice(0, ROW_SIZE);
  const mountains = mountainsFor(players, rules);
  return {
    type: 'dealt',
    rules: rulesFrom(rules),
    mountains,
    hands,
    row,
    deck,
    ...(neverAborted && { neverAborted }),
  };
}

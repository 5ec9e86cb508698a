import { moveOf, type GameEvent } from './event.js';
import { replay } from './evolve.js';
import type { Chooser, Move } from './move.js';
import type { Pile } from './pile.js';
import { copyRules, type Rules } from './rules.js';

export const RECORD_FORMAT = 'goat-n-goat/1';

export interface RecordedMove extends Move {
  readonly turn: number;
  readonly by: Chooser;
}

/** A whole game as its inputs alone: any engine that follows the rules reaches the same scores. */
export interface GameRecord {
  readonly rules: Rules;
  /** All the goats before the deal, then the second deck if there was one; top first. */
  readonly shuffles: readonly Pile[];
  readonly moves: readonly RecordedMove[];
  readonly scores: readonly number[];
}

/** A record holds every secret, so a game that is still running has none. */
export function recordOf(events: readonly GameEvent[]): GameRecord {
  const { rules, ending } = replay(events);
  if (!ending) throw new Error('Only a finished game has a record.');
  return {
    rules: copyRules(rules),
    shuffles: events.flatMap(shufflesIn),
    moves: events
      .filter((event) => event.type === 'turn-played')
      .map((event) => ({ turn: event.turn, ...moveOf(event), by: event.by })),
    scores: ending.result.map(({ score }) => score),
  };
}

function shufflesIn(event: GameEvent): Pile[] {
  switch (event.type) {
    case 'dealt':
      return [[...event.hands.flat(), ...event.row, ...event.deck]];
    case 'turn-played':
      return event.reshuffle ? [event.reshuffle] : [];
  }
}

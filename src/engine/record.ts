import { type GameEvent, moveOf } from './event.js';
import { replay } from './evolve.js';
import { type Log, storedEvents } from './log-of-views.js';
import type { Chooser, Move } from './move.js';
import type { Pile } from './pile.js';
import { type Rules, rulesFrom } from './rules.js';
import type { LeaveReason } from './seat.js';

export const RECORD_FORMAT = 'goat-n-goat/1';

/** The second adds `neverAborted`. Only a record that has it says so, and the rest open in any release. */
export const RECORD_FORMATS = [RECORD_FORMAT, 'goat-n-goat/2'] as const;

export interface RecordedMove extends Move {
  readonly turn: number;
  readonly by: Chooser;
}

export interface Leaver {
  readonly seat: number;
  readonly afterTurn: number;
  readonly reason: LeaveReason;
}

/** A whole game as its inputs alone: any engine that follows the rules reaches the same scores. */
export interface GameRecord {
  readonly rules: Rules;
  /** Leaving before a first turn did not call the game off. Left out if it would have. */
  readonly neverAborted?: boolean;
  /** All the goats before the deal, then the second deck if there was one; top first. */
  readonly shuffles: readonly Pile[];
  readonly moves: readonly RecordedMove[];
  /** In the order of leaving. Left out if nobody did. */
  readonly leavers?: readonly Leaver[];
  readonly scores: readonly number[];
}

/** A record holds every secret, so a game that is still running has none. */
export function recordOf(log: Log): GameRecord {
  const events = storedEvents(log);
  const { rules, ending, neverAborted } = replay(events);
  if (!ending?.result) throw new Error('Only a finished game has a record.');
  const leavers = leaversIn(events);
  return {
    rules: rulesFrom(rules),
    ...(neverAborted && { neverAborted }),
    shuffles: events.flatMap(shufflesIn),
    moves: events
      .filter((event) => event.type === 'turn-played')
      .map((event) => ({ turn: event.turn, ...moveOf(event), by: event.by })),
    ...(leavers.length > 0 && { leavers }),
    scores: ending.result.map(({ score }) => score),
  };
}

export function formatOf({ neverAborted }: GameRecord): (typeof RECORD_FORMATS)[number] {
  return RECORD_FORMATS[neverAborted ? 1 : 0];
}

function leaversIn(events: readonly GameEvent[]): Leaver[] {
  const leavers: Leaver[] = [];
  let afterTurn = 0;
  for (const event of events) {
    if (event.type === 'turn-played') afterTurn = event.turn;
    if (event.type === 'left') leavers.push({ seat: event.seat, afterTurn, reason: event.reason });
  }
  return leavers;
}

function shufflesIn(event: GameEvent): Pile[] {
  switch (event.type) {
    case 'dealt':
      return [[...event.hands.flat(), ...event.row, ...event.deck]];
    case 'turn-played':
      return event.reshuffle ? [event.reshuffle] : [];
    case 'left':
      return [];
  }
}

import { resultOf, type EndReason } from './ending.js';
import type { Left } from './event.js';
import { evolve } from './evolve.js';
import type { LeaveReason } from './seat.js';
import type { State } from './state.js';

export interface Leave {
  readonly type: 'leave';
  readonly seat: number;
  readonly reason: LeaveReason;
  /** Only bots would be left. The engine does not know who sits where, so it is told. */
  readonly lastPerson: boolean;
}

/** A bot plays the seat from here on, unless the leaving ends the game. */
export function leaving(state: State, { seat, reason, lastPerson }: Leave): Left {
  const left: Left = { type: 'left', seat, reason };
  const hasHadATurn = state.turn > seat + 1;
  if (!hasHadATurn && !state.neverAborted)
    return { ...left, ending: { reason: 'aborted', result: null } };

  const { seats } = evolve(state, left);
  const contenders = seats.filter((each) => !each.left).length;
  const end: EndReason | null = contenders < 2 ? 'one-contender' : lastPerson ? 'no-person' : null;
  return end ? { ...left, ending: { reason: end, result: resultOf(seats) } } : left;
}

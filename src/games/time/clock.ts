import type { Table } from '../store/table.js';
import type { TurnClock } from './clock.entity.js';
import { DAY, gameTime, MINUTE, provenTime } from './game-time.js';

/** The clock of a table whose state an event has just changed. */
export function clockAfter(before: Table, after: Table): TurnClock | null {
  const { state, players, turnSeconds, pulse, now } = after;
  if (!state || state.toMove === null) return null;
  const revision = (before.clock?.revision ?? 0) + 1;
  const startedAt = gameTime(pulse, now);
  const mover = players[state.toMove];

  if (!mover?.userId || state.seats[state.toMove]?.left) {
    return { moverId: null, startedAt, deadline: null, wakeAt: null, revision };
  }
  if (before.clock && before.state?.turn === state.turn) return { ...before.clock, revision };

  const clock = { moverId: mover.userId, startedAt, deadline: null, wakeAt: null, revision };
  if (turnSeconds === null) return clock;
  const away = vacationCounts(after) ? Math.max(0, (mover.awayUntil ?? 0) - now.getTime()) : 0;
  return { ...clock, ...dueAt(after, startedAt + away + turnSeconds * 1000) };
}

/** A reminder comes with a quarter of a turn's time left, where a turn is long enough for one. */
export function dueAt(table: Table, deadline: number): { deadline: number; wakeAt: number } {
  const turnSeconds = table.turnSeconds ?? 0;
  const reminder = deadline - (turnSeconds * 1000) / 4;
  const reminds = turnSeconds >= MINUTE && reminder > gameTime(table.pulse, table.now);
  return { deadline, wakeAt: reminds ? reminder : deadline };
}

export function vacationCounts({ turnSeconds }: Table): boolean {
  return turnSeconds !== null && turnSeconds >= DAY;
}

export function isOverdue({ clock, pulse }: Table): boolean {
  return (clock?.deadline ?? Infinity) <= provenTime(pulse);
}

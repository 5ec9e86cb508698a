import type { Game } from '../game.js';
import type { TurnClock } from './clock.entity.js';
import { DAY, gameTime, MINUTE } from './game-time.js';

/** The clock of the turn that a game is at. `running` is that turn's, if it has begun already. */
export function clockOf(game: Game, running: TurnClock | null): TurnClock | null {
  const { state, players, turnSeconds, heartbeat, now } = game;
  if (!state || state.toMove === null) return null;

  const mover = state.seats[state.toMove]?.left ? undefined : players[state.toMove];
  const moverId = mover?.userId ?? null;
  if (running && moverId) return { ...running, moverId };

  const startedAt = running?.startedAt ?? gameTime(heartbeat, now);
  if (!moverId || turnSeconds === null) return { moverId, startedAt, deadline: null, wakeAt: null };
  const away = vacationCounts(game) ? Math.max(0, (mover?.awayUntil ?? 0) - startedAt) : 0;
  return { moverId, startedAt, ...dueAt(game, startedAt + away + turnSeconds * 1000) };
}

/** The game with its turn's deadline so much later, if it has one. */
export function withMoreTime(game: Game, ms: number): Game {
  const { clock } = game;
  return clock?.deadline
    ? { ...game, clock: { ...clock, ...dueAt(game, clock.deadline + ms) } }
    : game;
}

export const FURTHEST_DAYS = 120;

/** How much later the deadline may still be put, in milliseconds. */
export function timeToGive({ clock, heartbeat, now }: Game): number {
  return Math.max(
    0,
    gameTime(heartbeat, now) + FURTHEST_DAYS * DAY * 1000 - (clock?.deadline ?? Infinity),
  );
}

/** A reminder comes with a quarter of a turn's time left, where a turn is long enough for one. */
function dueAt(game: Game, deadline: number): { deadline: number; wakeAt: number } {
  const turnSeconds = game.turnSeconds ?? 0;
  const reminder = reminderBefore(game, deadline);
  const reminds = turnSeconds >= MINUTE && reminder > gameTime(game.heartbeat, game.now);
  return { deadline, wakeAt: reminds ? reminder : deadline };
}

function reminderBefore({ turnSeconds }: Game, deadline: number): number {
  return deadline - ((turnSeconds ?? 0) * 1000) / 4;
}

/** Whether a reminder would be true now. More time, or a vacation, can make it untrue again. */
export function isDeadlineNear(game: Game): boolean {
  const { clock, heartbeat, now } = game;
  return reminderBefore(game, clock?.deadline ?? Infinity) <= gameTime(heartbeat, now);
}

/** A vacation stops no clock of a quicker game. */
export const VACATION_TURN_SECONDS = DAY;

export function vacationCounts({ turnSeconds }: Game): boolean {
  return (turnSeconds ?? 0) >= VACATION_TURN_SECONDS;
}

export function isOverdue({ clock, heartbeat }: Game): boolean {
  return (clock?.deadline ?? Infinity) <= heartbeat.provenTime;
}

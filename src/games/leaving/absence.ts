// What it costs to stay away. Strangers are owed a game that goes on; friends decide for themselves.

import type { Game } from '../game.js';
import { vacationCounts } from '../time/clock.js';
import { DAY, gameTime } from '../time/game-time.js';

export const MISSES_ALLOWED = 3;
export const SILENT_DAYS = 30;

/** Whether missing their next turn, or the present one, costs a player the seat. */
export function missForfeits(
  { state, players, visibility, turnSeconds, tournament }: Game,
  seat: number,
): boolean {
  const played = state?.seats[seat];
  if (!played || played.left || state.ending || !players[seat]?.userId) return false;
  const wouldAbort = state.turn <= seat + 1 && !state.neverAborted;
  const isStrict = (visibility === 'public' || tournament !== null) && turnSeconds !== null;
  return isStrict && (wouldAbort || played.missesInARow + 1 >= MISSES_ALLOWED);
}

/** On a vacation that this game waits for. */
export function isAway(game: Game, seat: number): boolean {
  const { players, state, turnSeconds, heartbeat, now } = game;
  const waits = !state?.ending && (turnSeconds === null || vacationCounts(game));
  return waits && (players[seat]?.awayUntil ?? 0) > gameTime(heartbeat, now);
}

export function isRemovable(game: Game, seat: number): boolean {
  const { state, clock, turnSeconds, heartbeat, now } = game;
  const player = state?.seats[seat];
  if (!player || !clock || player.left) return false;
  if (game.players[seat]?.suspended) return true;
  if (isAway(game, seat)) return false;
  if (turnSeconds !== null) return player.missesInARow >= MISSES_ALLOWED;
  return (
    state.toMove === seat && gameTime(heartbeat, now) - clock.startedAt >= SILENT_DAYS * DAY * 1000
  );
}

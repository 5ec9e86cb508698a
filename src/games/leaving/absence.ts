// What it costs to stay away. Strangers are owed a game that goes on; friends decide for themselves.

import { requireDealt } from '../access.js';
import type { Game } from '../game.js';
import { DAY, gameTime } from '../time/game-time.js';

export const MISSES_ALLOWED = 3;
export const SILENT_DAYS = 30;

/** Whether missing the present turn costs the mover the seat. */
export function missForfeits(game: Game, seat: number): boolean {
  const { turn, seats } = requireDealt(game);
  const isFirstTurn = turn === seat + 1;
  const misses = (seats[seat]?.missesInARow ?? 0) + 1;
  return game.visibility === 'public' && (isFirstTurn || misses >= MISSES_ALLOWED);
}

export function isRemovable(
  { state, clock, turnSeconds, heartbeat, now }: Game,
  seat: number,
): boolean {
  const player = state?.seats[seat];
  if (!player || !clock || player.left) return false;
  if (turnSeconds !== null) return player.missesInARow >= MISSES_ALLOWED;
  return (
    state.toMove === seat && gameTime(heartbeat, now) - clock.startedAt >= SILENT_DAYS * DAY * 1000
  );
}

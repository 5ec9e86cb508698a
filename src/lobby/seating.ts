// What sitting down and getting up do to an open table. The caller has judged them, and stores the result.

import type { GameEvent } from '../engine/index.js';
import { type Game, newPlayer, type Player, secureShuffle, withEvents } from '../games/index.js';

export function withPlayer(game: Game, player: Partial<Player>): Game {
  return withoutHold({ ...game, players: [...game.players, newPlayer(player)] }, player.userId);
}

export function withHold(game: Game, userId: string): Game {
  return game.held.includes(userId) ? game : { ...game, held: [...game.held, userId] };
}

export function withoutHold(game: Game, userId: string | null | undefined): Game {
  const held = game.held.filter((other) => other !== userId);
  return held.length === game.held.length ? game : { ...game, held };
}

/** Whether a seat is left for this user beside those that are kept for others. */
export function hasSeatFor({ held, players, size }: Game, userId: string): boolean {
  return held.includes(userId) || players.length + held.length < size;
}

/** The table passes to whoever has sat longest, and goes with the last person. */
export function withoutPlayer(game: Game, { id, userId }: Player): Game {
  const players = game.players.filter((other) => other.id !== id);
  const heir = players.find((other) => other.userId)?.userId;
  if (!heir) return cancelled({ ...game, players });
  return { ...game, players, creatorId: userId === game.creatorId ? heir : game.creatorId };
}

export function cancelled(game: Game): Game {
  return { ...game, cancelled: true, expiresAt: null, held: [] };
}

/** Draws the seats that a branch has not fixed, and begins the log with `opening`. */
export function dealt(game: Game, opening: readonly GameEvent[]): Game {
  const drawn = secureShuffle(game.players.filter(({ seat }) => seat === null));
  const players = game.players.flatMap((_, seat) => {
    const player = game.players.find((each) => each.seat === seat) ?? drawn.shift();
    return player ? { ...player, seat } : [];
  });
  return withEvents({ ...game, players, expiresAt: null, held: [] }, opening);
}

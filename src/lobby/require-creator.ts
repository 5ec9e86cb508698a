import type { Caller } from '../accounts/caller.js';
import { type Game, requireOpen, requirePlayer } from '../games/index.js';
import { Problem } from '../platform/problems/problem.js';

export function requireCreator(game: Game, me: Caller): Game {
  requirePlayer(game, me);
  requireOpen(game);
  if (game.creatorId === me.id) return game;
  throw new Problem('not-the-creator', "Only the table's creator may do that.");
}

// Runs in a worker thread, and loads only the bots and the engine.

import { type BotLevel, chooseMove, type Sight } from '../bots/index.js';
import { type ReviewStep, reviewStep } from '../bots/review.js';
import type { GameEvent, Move } from '../engine/index.js';

export function move({
  level,
  sight,
  seed,
}: {
  level: BotLevel;
  sight: Sight;
  seed: number;
}): Move {
  return chooseMove(level, sight, seed);
}

export function review({ events, turns }: { events: GameEvent[]; turns: number }): ReviewStep {
  return reviewStep(events, turns);
}

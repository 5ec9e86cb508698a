// Runs in a worker thread, and loads only the bots and the engine.

import { type ReviewStep, reviewStep } from '../bots/review.js';
import type { GameEvent } from '../engine/index.js';

export default function review({
  events,
  turns,
}: {
  events: GameEvent[];
  turns: number;
}): ReviewStep {
  return reviewStep(events, turns);
}

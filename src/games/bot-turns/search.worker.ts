// Runs in a worker thread, and loads only the bots and the engine.

import { type BotLevel, chooseMove, type Sight } from '../../bots/index.js';
import type { Move } from '../../engine/index.js';

export default function search(task: { level: BotLevel; sight: Sight; seed: number }): Move {
  return chooseMove(task.level, task.sight, task.seed);
}

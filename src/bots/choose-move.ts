import type { Move } from '../engine/index.js';
import { easyMove } from './easy.js';
import type { BotLevel } from './levels.js';
import type { Sight } from './sight.js';

export interface Budget {
  readonly iterations: number;
  readonly ms?: number;
}

export const DEFAULT_BUDGET: Budget = { iterations: 600, ms: 200 };

export const chooseMove: (level: BotLevel, sight: Sight, seed: number, budget?: Budget) => Move = (
  _level,
  sight,
) => easyMove(sight.position, sight.options);

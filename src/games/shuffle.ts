import { randomInt } from 'node:crypto';
import { shuffled } from '../engine/index.js';

/** From the system's secure generator: no run of seen cards tells anything about the rest. */
export function secureShuffle<T>(items: readonly T[]): T[] {
  return shuffled(items, (below) => randomInt(below));
}

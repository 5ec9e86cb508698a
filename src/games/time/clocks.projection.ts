import type { Projection } from '../registry.js';
import { Clock } from './clock.entity.js';
import { clockOf } from './clock.js';

/** Whose turn it is follows from the log. The times are primary data: only lost ones are made anew. */
export const CLOCKS: Projection<Clock> = {
  entity: Clock,
  rowsOf(game) {
    const clock = clockOf(game, game.clock);
    return clock ? [{ gameId: game.id, ...clock }] : [];
  },
};

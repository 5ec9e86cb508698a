import type { Projection } from '../registry.js';
import { Clock } from './clock.entity.js';

/** Whose turn it is follows from the log. The times are primary data: only lost ones are made anew. */
export const CLOCKS: Projection<Clock> = {
  entity: Clock,
  rowsOf: ({ id: gameId, clock }) => (clock ? [{ gameId, ...clock }] : []),
};

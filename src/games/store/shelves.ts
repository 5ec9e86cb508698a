import { PUBLIC_SHELF } from './listing.entity.js';
import type { Table } from './table.js';

/** The shelves that a game belongs on. */
export function shelvesOf({ origin, creatorId, visibility, cancelled, players }: Table): string[] {
  if (origin === 'import') return [creatorId];
  const people = players.flatMap(({ userId }) => userId ?? []);
  return visibility === 'public' && !cancelled ? [PUBLIC_SHELF, ...people] : people;
}

import { evolve, type GameEvent, start } from '../../engine/index.js';
import type { Alongside, Append } from '../../event-log/event-log.js';
import { requireDealt, type Status, statusOf, type Table } from './table.js';

/** An event, with all that must be stored in the same commit. */
export interface Change extends Append<GameEvent> {
  newStatus: Status | null;
}

/** What an event does to a table. Pure: the write path stores the change, then believes the table. */
export function changeOf(
  before: Table,
  event: GameEvent,
  at: Date,
): { change: Change; after: Table } {
  const version = before.version + 1;
  const state = event.type === 'dealt' ? start(event) : evolve(requireDealt(before), event);
  const after = { ...before, version, changedAt: at, state };
  const newStatus = statusOf(after) === statusOf(before) ? null : statusOf(after);
  return { after, change: { gameId: before.id, version, at, data: event, newStatus } };
}

export const STORE_CHANGE: Alongside = {
  columns: '"newStatus" text',
  admit: 'SELECT * FROM proposed',
  effects: [
    `UPDATE listings SET status = "newStatus" FROM appended
     WHERE game_id = "gameId" AND "newStatus" IS NOT NULL`,
  ],
};

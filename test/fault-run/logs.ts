import { evolve, type GameEvent, replay, type State } from '../../src/engine/index.js';
import type { Database } from './database.js';

export interface Logged {
  version: number;
  at: Date;
  event: GameEvent;
  /** The game after the event. */
  state: State;
}

/** By game. */
export type Logs = Map<string, Logged[]>;

/** Read in SQL, since a server could answer from its cache. */
export async function readLogs(database: Database): Promise<Logs> {
  const rows = await database.query<Omit<Logged, 'state'> & { id: string }>(
    'SELECT game_id AS id, version, at, data AS event FROM events ORDER BY game_id, version',
  );
  const logs: Logs = new Map();
  for (const { id, ...row } of rows) {
    const log = logs.get(id) ?? [];
    const before = log.at(-1)?.state;
    log.push({ ...row, state: before ? evolve(before, row.event) : replay([row.event]) });
    logs.set(id, log);
  }
  return logs;
}

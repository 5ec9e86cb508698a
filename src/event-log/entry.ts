import { Problem } from '../platform/problems/problem.js';

/** The shape of stored events. It rises when a release before it could misread one. */
export const EVENT_FORMAT = 2;

export interface Entry<Event> {
  version: number;
  at: Date;
  data: Event;
}

/** An event as `logOf` selects it. The time is in milliseconds. */
export type StoredEntry = [format: number, at: number, data: unknown];

/** Every format up to this release's is read as it was stored. */
export function readLog<Event>(stored: StoredEntry[]): Entry<Event>[] {
  return stored.map(([format, at, data], index) => {
    if (format > EVENT_FORMAT) {
      throw new Problem('newer-format', 'A newer release stored this game. Ask for an upgrade.');
    }
    return { version: index + 1, at: new Date(Math.round(at)), data: data as Event };
  });
}

/** One game that a newer release stored must not take a whole list with it. */
export function skipNewer(error: unknown): null {
  if (error instanceof Problem && error.code === 'newer-format') return null;
  throw error;
}

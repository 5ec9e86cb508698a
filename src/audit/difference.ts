import { isDeepStrictEqual } from 'node:util';

/** Nothing if the two are the same, and otherwise a line that shows both. */
export function difference(what: string, stored: unknown, expected: unknown): string[] {
  const [found, wanted] = [JSON.stringify(stored ?? null), JSON.stringify(expected ?? null)];
  // The text is quicker to compare, but depends on the order of keys.
  if (found === wanted || isDeepStrictEqual(stored, expected)) return [];
  return [`${what}: stored ${found}, but replaying gives ${wanted}`];
}

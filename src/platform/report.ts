import { isDeepStrictEqual } from 'node:util';

/** Where a long run tells of its progress and its findings, so that it need remember neither. */
export interface Report {
  begin(stage: string, total: number): void;
  advance(count: number): void;
  fault(text: string): void;
}

/** Reports a fault if the two differ, in a line that shows both. */
export function compare(report: Report, what: string, stored: unknown, expected: unknown): void {
  const [found, wanted] = [JSON.stringify(stored ?? null), JSON.stringify(expected ?? null)];
  // The text is quicker to compare, but depends on the order of keys.
  if (found === wanted || isDeepStrictEqual(stored, expected)) return;
  report.fault(`${what}: stored ${found}, but replaying gives ${wanted}`);
}

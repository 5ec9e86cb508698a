/** The reason on a signal that was aborted because the server stops. */
export const SHUTDOWN = Symbol('shutdown');

/** What came of a job. An `answer` never quotes the receiver, whose words may hold an address. */
export type Outcome =
  | { result: 'sent'; answer: string }
  | Failure
  /** No longer true, or no longer wanted. */
  | { result: 'dropped' }
  /** Not tried, so it does not count as an attempt. */
  | { result: 'postponed'; waitSeconds: number };

export interface Failure {
  /** `gone`: the receiver wants nothing more, ever. */
  result: 'failed' | 'gone';
  answer: string;
  /** How long the receiver asked to be left alone. */
  waitSeconds?: number;
}

export const DROPPED: Outcome = { result: 'dropped' };

export function unanswered(error: unknown, signal: AbortSignal): Outcome {
  if (signal.reason === SHUTDOWN) return { result: 'postponed', waitSeconds: 0 };
  const { code = 'no connection' } = error as NodeJS.ErrnoException;
  return { result: 'failed', answer: signal.aborted ? 'timed out' : code };
}

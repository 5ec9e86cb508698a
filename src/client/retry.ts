import { ProblemError } from './problem-error.js';

const FIRST_DELAY_MS = 200;
const LONGEST_DELAY_MS = 5000;
const PASSING_STATUSES = [408, 429, 502, 503, 504];

/** Whether the same request might succeed later. */
export function isPassing(error: unknown): boolean {
  if (error instanceof ProblemError) {
    return PASSING_STATUSES.includes(error.status) && error.code !== 'newer-format';
  }
  // All that `fetch` says of a failed connection is TypeError.
  const { name } = error as Error;
  return name === 'TypeError' || name === 'TimeoutError';
}

/** Jittered, so that a restarted server does not meet all of its clients at once. */
export function delayAfter(failures: number, error?: unknown): number {
  const backoff = Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS);
  const asked = error instanceof ProblemError ? error.retryAfterMs : 0;
  return asked + (backoff * (1 + Math.random())) / 2;
}

/** Ends early on an abort. */
export function sleep(ms: number, signal?: AbortSignal | null): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
    function wake(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    }
  });
}

import { setTimeout as sleep } from 'node:timers/promises';

/** Well above the longest expected wait: the minute until a dead server's notice is retried. */
export const MAX_WAIT_MS = 150_000;

/** Polls, and says whether `holds` came true within `MAX_WAIT_MS`. */
export async function until(
  holds: () => boolean | Promise<boolean>,
  everyMs = 50,
): Promise<boolean> {
  const giveUpAt = performance.now() + MAX_WAIT_MS;
  while (!(await holds())) {
    if (performance.now() > giveUpAt) return false;
    await sleep(everyMs);
  }
  return true;
}

import { constants } from 'node:os';

/** Under npm, one Ctrl-C arrives twice: from the terminal, and forwarded. */
const ECHO_MS = 1000;

/** Aborts when the host asks the process to stop. Asking again later ends it at once. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  let firstAsked: number | undefined;
  for (const name of ['SIGTERM', 'SIGINT', 'SIGHUP'] as const) {
    process.on(name, () => {
      firstAsked ??= Date.now();
      if (Date.now() - firstAsked > ECHO_MS) process.exit(128 + constants.signals[name]);
      controller.abort();
    });
  }
  return controller.signal;
}

/** Gives up on a connection that has gone quiet, which TCP can take hours to notice. */
export class Watchdog {
  /** For the request: it aborts with the caller's signal too. */
  readonly signal: AbortSignal;
  private readonly controller = new AbortController();

  constructor(
    private readonly timeoutMs: number,
    callers?: AbortSignal | null,
  ) {
    const { signal } = this.controller;
    this.signal = callers ? AbortSignal.any([signal, callers]) : signal;
  }

  /** Only time spent waiting here counts, so a slow reader is not taken for a silent server. */
  async watch<T>(pending: Promise<T>): Promise<T> {
    const timer = setTimeout(() => {
      this.controller.abort(new DOMException('The server is silent.', 'TimeoutError'));
    }, this.timeoutMs);
    try {
      return await pending;
    } finally {
      clearTimeout(timer);
    }
  }

  hangUp(): void {
    this.controller.abort();
  }
}

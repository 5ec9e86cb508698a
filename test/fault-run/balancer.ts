import { EventEmitter, once } from 'node:events';
import { type Client, createClient } from '../../src/client/index.js';
import type { Random } from '../../src/engine/index.js';
import type { Report } from './report.js';
import type { Server } from './server.js';
import { MAX_WAIT_MS } from '../../bench/support/until.js';

/** A request that has no answer by then is a breach. */
const TIMEOUT_MS = 30_000;
/** Even so a fault comes, if the players all happen to be waiting. */
const QUIET_MS = 3000;

/** Sends each attempt of each client to either server, and judges its answer. */
export class Balancer {
  slowest = { ms: 0, what: 'none' };
  private readonly moves = new EventEmitter();

  constructor(
    private readonly servers: readonly [Server, Server],
    private readonly random: Random,
    private readonly report: Report,
  ) {}

  client(token?: string): Client {
    return createClient({
      baseUrl: `http://${this.servers[0].front.address}`,
      token,
      patienceMs: MAX_WAIT_MS,
      timeoutMs: TIMEOUT_MS,
      fetch: (request) => this.send(request),
    });
  }

  /** Waits until a move leaves for this server, or until the answer to one is back. */
  async nextMove(server: Server, stage: 'sent' | 'answered'): Promise<void> {
    const signal = AbortSignal.timeout(QUIET_MS);
    await once(this.moves, `${stage} ${server.name}`, { signal }).catch(() => null);
  }

  private async send(request: Request): Promise<Response> {
    const up = this.servers.filter(({ isUp }) => isUp);
    const server = up[this.random(up.length)] ?? this.servers[0];
    const { method, headers, signal } = request;
    const url = Object.assign(new URL(request.url), { host: server.front.address });
    const what = `${method} ${url.pathname}`;
    const isMove = url.pathname.endsWith('/moves');
    const body = request.body && (await request.text());

    const sentAt = performance.now();
    if (isMove) this.moves.emit(`sent ${server.name}`);
    const response = await fetch(url, { method, headers, body, signal }).catch((error: unknown) => {
      if ((error as Error).name === 'TimeoutError') this.report.breach(`${what} had no answer.`);
      else if (!signal.aborted) this.report.count('Answers: broken connections');
      throw error;
    });
    const ms = performance.now() - sentAt;
    if (ms > this.slowest.ms) this.slowest = { ms, what: `${response.status} to ${what}` };
    this.judge(response, what, isMove);
    if (isMove && response.ok) this.moves.emit(`answered ${server.name}`);
    return response;
  }

  /** Whether a 409 was deserved is a question for the log, later. */
  private judge({ ok, status, headers }: Response, what: string, isMove: boolean): void {
    if (isMove && status === 200) this.report.count('Answers: "already stored", to a move');
    else if (ok) this.report.count('Answers: other successes');
    else if (isMove && status === 409) this.report.count('Answers: 409, to a late move');
    else if (status === 503 && headers.has('Retry-After')) {
      this.report.count('Answers: 503 with Retry-After');
    } else this.report.breach(`${what} was answered ${status}.`);
  }
}

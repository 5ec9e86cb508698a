import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { atEnd } from '../../bench/support/lifetime.js';
import { launch, MAIN } from '../../bench/support/server.js';
import type { Database } from './database.js';
import { Proxy } from './proxy.js';
import type { Report } from './report.js';
import { until } from '../../bench/support/until.js';

/** How long a host's supervisor would wait for a clean stop. */
const STOP_MS = 30_000;

/** One built server, through all of its restarts, between two proxies of its own. */
export class Server {
  readonly log: string[] = [];
  private child: ChildProcess | null = null;

  private constructor(
    readonly name: string,
    /** Between its clients and it. */
    readonly front: Proxy,
    /** Between it and the database. */
    readonly back: Proxy,
    private readonly databaseUrl: string,
    private readonly report: Report,
  ) {}

  static async prepare(name: string, database: Database, report: Report): Promise<Server> {
    const back = await Proxy.open();
    back.target = { path: database.socket };
    return new Server(name, await Proxy.open(), back, database.urlThrough(back.address), report);
  }

  get isUp(): boolean {
    return this.child !== null;
  }

  /** Starts it if it is down. A running one has to find the database again by itself. */
  async recover(): Promise<void> {
    const isReady = async (): Promise<boolean> => {
      if (!this.isUp) await this.start();
      const signal = AbortSignal.timeout(5000);
      return fetch(`http://${this.front.address}/health/ready`, { signal })
        .then((response) => response.text().then(() => response.ok))
        .catch(() => false);
    };
    if (!(await until(isReady))) throw new Error(`Server ${this.name} did not recover.`);
  }

  stepClock(): void {
    this.child?.kill('SIGUSR2');
  }

  async kill(): Promise<void> {
    const child = this.withdraw();
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  async stop(): Promise<void> {
    const child = this.withdraw();
    if (!child?.kill('SIGTERM')) return;
    const timer = setTimeout(() => child.kill('SIGKILL'), STOP_MS);
    await once(child, 'exit');
    clearTimeout(timer);
    if (child.exitCode !== 0) {
      this.report.breach(`Server ${this.name} did not stop cleanly (${endOf(child)}).`);
    }
  }

  private async start(): Promise<void> {
    const { url, child } = await launch(
      ['--import', new URL('wrong-clock.js', import.meta.url).href, MAIN, 'serve'],
      { DATABASE_URL: this.databaseUrl, RATE_LIMIT: 'on', NOTICE_ALLOW_HOSTS: '127.0.0.1' },
      (line) => this.log.push(line),
    );
    this.child = child;
    this.front.target = { host: '127.0.0.1', port: Number(new URL(url).port) };
    atEnd(() => this.kill());
    child.once('exit', () => {
      if (this.child !== child) return;
      this.withdraw();
      this.report.breach(`Server ${this.name} died by itself (${endOf(child)}).`);
    });
  }

  /** Before any signal, so that nothing new is sent to a port that is about to be free. */
  private withdraw(): ChildProcess | null {
    const { child } = this;
    this.child = null;
    this.front.target = null;
    return child;
  }
}

function endOf({ signalCode, exitCode }: ChildProcess): string {
  return signalCode ?? `exit code ${exitCode ?? ''}`;
}

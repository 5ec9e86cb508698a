import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

const MAIN = resolve('dist/src/main.js');

/** Neither the developer's settings nor the test runner's colours must reach a server under test. */
const UNSET = {
  FORCE_COLOR: undefined,
  HOST: '',
  DATABASE_URL: '',
  DATA_DIR: '',
  RATE_LIMIT: '',
  LOG_LEVEL: '',
};

export interface Run {
  child: ChildProcess;
  /** Standard output and error so far. */
  output(): string;
  /** The exit code, or null if a signal ended it. */
  exited: Promise<number | null>;
}

export interface ServerProcess extends Run {
  url: string;
  /** SIGTERM; resolves to the exit code. */
  stop(): Promise<number | null>;
  /** SIGKILL. An embedded PostgreSQL lives on, until a later server on its DATA_DIR stops. */
  kill(): Promise<number | null>;
}

/** Runs the built command, in a process group of its own as a shell would. */
export function run(args: string[], env: NodeJS.ProcessEnv = {}): Run {
  const child = spawn(process.execPath, [MAIN, ...args], {
    env: { ...process.env, ...UNSET, PORT: '0', ...env },
    detached: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  const exited = once(child, 'close').then(() => child.exitCode);
  return { child, output: () => output, exited };
}

/** Starts `goat-n-goat serve` on a free port, and waits until it listens. */
export async function serve(env: NodeJS.ProcessEnv): Promise<ServerProcess> {
  if (!env.DATABASE_URL && !env.DATA_DIR) throw new Error('Give DATABASE_URL or DATA_DIR.');
  const server = run(['serve'], env);
  const url = await new Promise<string>((found, failed) => {
    server.child.stdout?.on('data', function look() {
      const url = /listens on (\S+)\n/.exec(server.output())?.[1];
      if (!url) return;
      server.child.stdout?.off('data', look);
      found(url);
    });
    server.exited.then(() => failed(new Error(`serve ended:\n${server.output()}`)), failed);
  });
  const end = (signal: NodeJS.Signals) => {
    server.child.kill(signal);
    return server.exited;
  };
  return { ...server, url, stop: () => end('SIGTERM'), kill: () => end('SIGKILL') };
}

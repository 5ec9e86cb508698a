import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface, type Interface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { atEnd } from './lifetime.js';

export const MAIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));

/** Starts the built server with its rate limits off, and gives its address. */
export async function startServer(databaseUrl: string): Promise<string> {
  return (await launch([MAIN, 'serve'], { DATABASE_URL: databaseUrl, RATE_LIMIT: 'off' })).url;
}

/** The same, with a way to ask how much memory it holds once its garbage is collected. */
export async function startWeighedServer(
  databaseUrl: string,
): Promise<{ url: string; weigh: () => Promise<NodeJS.MemoryUsage> }> {
  const flags = ['--expose-gc', '--import', new URL('scales.js', import.meta.url).href];
  const { url, child, lines } = await launch([...flags, MAIN, 'serve'], {
    DATABASE_URL: databaseUrl,
    RATE_LIMIT: 'off',
  });
  const weigh = async (): Promise<NodeJS.MemoryUsage> => {
    child.kill('SIGUSR2');
    const [line] = (await once(lines, 'line')) as [string];
    return JSON.parse(line.replace('weighs ', '')) as NodeJS.MemoryUsage;
  };
  return { url, weigh };
}

export interface Launched {
  url: string;
  child: ChildProcess;
  lines: Interface;
}

const children = new Set<ChildProcess>();
// An uncaught error skips the cleanups, and no server may outlive the benchmark.
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
});

/**
 * Runs Node on a free loopback port until the benchmark ends. It must print "listens on URL".
 * `log` hears all that it prints.
 */
export function launch(
  args: string[],
  env: NodeJS.ProcessEnv,
  log?: (line: string) => void,
): Promise<Launched> {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, HOST: '127.0.0.1', PORT: '0', LOG_LEVEL: '', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  children.add(child);
  const exited = once(child, 'exit').finally(() => children.delete(child));
  atEnd(() => {
    child.kill();
    return exited;
  });
  createInterface(child.stderr).on('line', log ?? console.error);
  return new Promise((resolve, reject) => {
    const lines = createInterface(child.stdout).on('line', (line) => {
      log?.(line);
      const url = /listens on (\S+)$/.exec(line)?.[1];
      if (url) resolve({ url, child, lines });
    });
    exited.then(() => reject(new Error(`${args.join(' ')} ended before it listened.`)), reject);
  });
}

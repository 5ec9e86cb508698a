import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { atEnd } from './lifetime.js';

const MAIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));

/** Starts the built server with its rate limits off, and gives its address. */
export function startServer(databaseUrl: string): Promise<string> {
  return startListener([MAIN, 'serve'], { DATABASE_URL: databaseUrl, RATE_LIMIT: 'off' });
}

/** Runs Node on a free loopback port until the benchmark ends. It must print "listens on URL". */
export function startListener(args: string[], env: NodeJS.ProcessEnv): Promise<string> {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, HOST: '127.0.0.1', PORT: '0', LOG_LEVEL: '', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  atEnd(() => {
    child.kill();
    return exited;
  });
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const url = /listens on (\S+)$/.exec(line)?.[1];
      if (url) resolve(url);
    });
    exited.then(() => reject(new Error(`${args.join(' ')} ended before it listened.`)), reject);
  });
}

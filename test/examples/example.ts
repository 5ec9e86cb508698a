import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs an example as its reader would: with plain `node` or `python3`, on the built package. */
export function runExample(file, env) {
  const child = spawn(file.endsWith('.py') ? 'python3' : process.execPath, [`examples/${file}`], {
    env: { ...process.env, ...env },
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
  }
  const closed = once(child, 'close');
  return {
    lines() {
      if (child.exitCode !== null) throw new Error(`${file} ended:\n${printed.stderr}`);
      return printed.stdout.split('\n').slice(0, -1);
    },
    async stop() {
      child.kill();
      await closed;
    },
  };
}

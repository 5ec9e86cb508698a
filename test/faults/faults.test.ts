import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Only a failing run, which waits long for what is missing, comes near this. */
const LIMIT_MS = 400_000;

test(
  'two servers keep their promises through one fault of each kind',
  async () => {
    const args = [
      '--import',
      'tsx',
      'test/fault-run/main.ts',
      '--faults',
      '8',
      '--seed',
      '1',
      '--hurry',
    ];
    const run = spawn(process.execPath, args, { timeout: LIMIT_MS });
    let output = '';
    for (const stream of [run.stdout, run.stderr]) stream.on('data', (text) => (output += text));
    const [code] = await once(run, 'close');

    expect(output).toContain('Breaches: 0');
    expect(code).toBe(0);
    for (const counted of [
      'kill -9 of a server',
      'kill -9 of PostgreSQL',
      'connections cut to clients and to the database',
      'database stalled',
      'rolling restart',
      'wall clock a month ahead',
      'no room for moves',
      'a greedy user',
      'acknowledged moves',
      'streamed events',
      'turn-played-for-you',
      'your-turn, when the load stopped',
    ]) {
      expect(output).toMatch(new RegExp(`^ +[1-9][\\d,]*  ${counted}`, 'm'));
    }
  },
  LIMIT_MS + 30_000,
);

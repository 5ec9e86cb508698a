import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { medianAndSpread } from '../support/figures.js';
import { count } from './flags.js';

const SIDES = ['engine', 'documented', 'tuned'] as const;
const SECONDS = 1;

type Side = (typeof SIDES)[number];
type Round = Record<Side, number>;

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '7' } } });
const roundCount = count('rounds', values.rounds);

// A process each: Immer's proxies and frozen arrays would spoil V8's code for the other sides.
const children = SIDES.map((side) => [side, startSide(side)] as const);

await playRound(); // Warms up.
const rounds: Round[] = [];
while (rounds.length < roundCount) rounds.push(await playRound());
for (const [, child] of children) child.disconnect();

console.log(`${cpus()[0]?.model ?? 'An unknown processor'}, Node ${process.version}`);
console.log(`Median (lowest to highest) of ${roundCount} rounds.`);
print('Our engine, moves a second', ({ engine }) => engine);
for (const setUp of ['documented', 'tuned'] as const) {
  print(`boardgame.io, ${setUp}`, (round) => round[setUp]);
  print('  ours is faster by', (round) => round.engine / round[setUp]);
}

function startSide(side: Side): ChildProcess {
  return fork(new URL('speed-side.ts', import.meta.url), [side]).on('exit', (code) => {
    if (code !== 0) process.exit(1);
  });
}

async function playRound(): Promise<Round> {
  const round: Round = { engine: 0, documented: 0, tuned: 0 };
  for (const [side, child] of children) {
    child.send(SECONDS);
    [round[side]] = (await once(child, 'message')) as [number];
  }
  return round;
}

function print(label: string, of: (round: Round) => number): void {
  console.log(label.padEnd(28) + medianAndSpread(rounds.map(of)));
}

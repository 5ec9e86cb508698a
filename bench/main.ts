import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { engineMovesPerSecond } from './engine.js';
import { printReport } from './moves/report.js';
import { type Round, Side } from './moves/side.js';
import { SIDE_NAMES, type SideName, SIDES } from './moves/sides.js';
import { count, oneOf, refuse } from './peers/flags.js';
import { insistOn } from './peers/installed.js';
import { addDatabase, throwawayCluster } from './support/cluster.js';
import { runBenchmark } from './support/lifetime.js';
import { perSecond } from './support/load.js';

/** Each round takes the half-played games one move further, and none of them may end. */
const MOST_ROUNDS = 10;

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '5' },
    games: { type: 'string', default: '2000' },
    seconds: { type: 'string', default: '2' },
    only: { type: 'string', default: SIDE_NAMES.join() },
  },
});
const roundCount = count('rounds', values.rounds);
if (roundCount > MOST_ROUNDS) refuse('rounds', `a whole number up to ${MOST_ROUNDS}`);
const options = { games: count('games', values.games), seconds: Number(values.seconds) };
if (!(options.seconds > 0 && options.seconds <= 60))
  refuse('seconds', 'a number above 0, up to 60');
const names = new Set(values.only.split(',').map((name) => oneOf('only', name, SIDE_NAMES)));
for (const { needs } of [...names].map((name) => SIDES[name])) if (needs) insistOn(needs);

await runBenchmark(async () => {
  const cluster = await throwawayCluster();
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`);
  console.log(`Node ${process.version}; PostgreSQL with ${cluster.description}`);

  const sides: { name: SideName; side: Side; rounds: Round[] }[] = [];
  for (const name of names) {
    const database = await addDatabase(cluster, name);
    const host = await SIDES[name].createHost(database);
    sides.push({ name, side: new Side(host, database, options), rounds: [] });
  }

  // Nothing is timed while games are prepared or weighed, so the sides do that at once.
  console.log(`Playing the first half of ${options.games} games on each side`);
  await Promise.all(sides.map(({ side }) => side.prepare()));
  for (const { side } of sides) await side.tidy();

  const engine: number[] = [];
  for (let index = 0; index < roundCount; index++) {
    // A different side opens each round, so that none keeps one place in the order.
    const first = index % sides.length;
    for (const { name, side, rounds } of [...sides.slice(first), ...sides.slice(0, first)]) {
      const round = await side.playRound();
      rounds.push(round);
      console.log(
        `Round ${index + 1}, ${name}: ${Math.round(perSecond(round.cold))} cold moves a second`,
      );
    }
    engine.push(engineMovesPerSecond(options.seconds / 4));
  }

  console.log('Weighing finished games');
  const results = await Promise.all(
    sides.map(async ({ name, side, rounds }) => ({ name, rounds, findings: await side.inspect() })),
  );
  printReport(results, engine, options);
});

import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { engineMovesPerSecond } from './engine.js';
import { prepareFloor } from './moves/floor.js';
import { type GamesRound, prepareGames } from './moves/games.js';
import { throwawayCluster } from './support/cluster.js';
import { medianAndSpread } from './support/figures.js';
import { runBenchmark } from './support/lifetime.js';
import { type Load, perSecond } from './support/load.js';

const LANES = 32;
const WARM_UP_GAMES = 4;
const TARGET_RATIO = 0.25;

interface Round {
  games: GamesRound;
  floor: Load;
  engine: number;
}

const FIGURES: [label: string, of: (round: Round) => number, digits?: number][] = [
  ['Stored moves a second', ({ games }) => perSecond(games)],
  ['  with dealing timed too', ({ games: g }) => g.requests / (g.seconds + g.dealingSeconds)],
  ['  p99 of a move, ms', ({ games }) => games.p99Ms, 1],
  ['Floor, INSERTs a second', ({ floor }) => perSecond(floor)],
  ['  p99 of a request, ms', ({ floor }) => floor.p99Ms, 1],
  [`Ratio (target ${TARGET_RATIO})`, ({ games, floor }) => perSecond(games) / perSecond(floor), 2],
  ['Engine, moves a second', ({ engine }) => engine],
];

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '5' }, seconds: { type: 'string', default: '3' } },
});
const [roundCount, seconds] = [Number(values.rounds), Number(values.seconds)];
if (!(Number.isInteger(roundCount) && roundCount > 0 && seconds > 0 && seconds <= 60)) {
  console.error('--rounds takes a whole number above 0, and --seconds a number above 0, up to 60.');
  process.exit(1);
}

await runBenchmark(async () => {
  const cluster = await throwawayCluster();
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`);
  console.log(`Node ${process.version}; PostgreSQL with ${cluster.description}`);
  const playGames = await prepareGames(cluster, LANES);
  const loadFloor = await prepareFloor(cluster, LANES);

  await playGames(WARM_UP_GAMES);
  const trial = await playGames(WARM_UP_GAMES);
  const gamesPerLane = Math.ceil((WARM_UP_GAMES * seconds) / trial.seconds);
  await loadFloor(seconds);

  const rounds: Round[] = [];
  while (rounds.length < roundCount) {
    const games = await playGames(gamesPerLane);
    const floor = await loadFloor(seconds);
    rounds.push({ games, floor, engine: engineMovesPerSecond(seconds / 4) });
    console.log(`Round ${rounds.length}: ${games.requests} moves, ${floor.requests} INSERTs`);
  }

  console.log(`\n${LANES} games at once. Median (lowest to highest) of the rounds:`);
  for (const [label, of, digits] of FIGURES) {
    console.log(label.padEnd(28) + medianAndSpread(rounds.map(of), digits));
  }
});

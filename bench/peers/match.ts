import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { BOT_LEVELS, DEFAULT_BUDGET } from '../../src/bots/index.js';
import { winRateInterval } from '../../src/cli/arena/interval.js';
import { calibrate } from './calibrate.js';
import { duel, msPerMove, type Tally } from './duel.js';
import { count, oneOf } from './flags.js';
import { MOVE_LISTS, type MoveList } from './move-lists.js';
import { mctsBot, ourBot, type Player, randomPlayer } from './players.js';

const { values } = parseArgs({
  options: {
    against: { type: 'string', default: 'hard' },
    deals: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1900000000' },
    list: { type: 'string', default: 'middle' },
    'hard-iterations': { type: 'string' },
    'peer-iterations': { type: 'string' },
  },
});
const against = oneOf('against', values.against, ['random', ...BOT_LEVELS]);
const list = oneOf('list', values.list, Object.keys(MOVE_LISTS) as MoveList[]);
const [deals, seed] = [count('deals', values.deals), count('seed', values.seed)];
const { 'hard-iterations': hardIterations, 'peer-iterations': peerIterations } = values;
const games = 2 * deals;

// No limit on the wall clock: a busy machine would cut hard's search short, and not the peer's.
const budget = {
  iterations: count('hard-iterations', hardIterations ?? String(DEFAULT_BUDGET.iterations)),
};
const peerWith = (iterations: number): Player => mctsBot(list, iterations);
const iterations =
  peerIterations === undefined
    ? await calibrate(ourBot('hard', budget), peerWith)
    : count('peer-iterations', peerIterations);

console.log(`${cpus()[0]?.model ?? 'An unknown processor'}, Node ${process.version}`);
console.log(`Iterations: hard ${budget.iterations}, MCTSBot ${iterations} with the ${list} list`);
const opponent = against === 'random' ? randomPlayer : ourBot(against, budget);
const [ours, peer] = await duel([opponent, peerWith(iterations)], seed, deals, (done) => {
  if (done % 20 === 0) console.error(`${2 * done} of ${games} games`);
});

console.log(`${games} games from seed ${seed}, ${games - ours.wins - peer.wins} of them drawn`);
print(against, ours);
print('MCTSBot', peer);

function print(name: string, tally: Tally): void {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const [low, high] = winRateInterval(tally.winRateByDeal, games).interval;
  console.log(
    `${name.padEnd(8)} won ${tally.wins}: ${percent(tally.wins / games)} ` +
      `(${percent(low)} to ${percent(high)}), mean score ${(tally.points / games).toFixed(1)}, ` +
      `${msPerMove(tally).toFixed(1)} ms of CPU a move`,
  );
}

// Checks the tips of the strategy page: a player who keeps each habit meets one who does not.

import { parseArgs } from 'node:util';
import { afterMove, candidateMoves } from '../src/bots/index.js';
import {
  deal,
  DEFAULT_RULES,
  goatsLost,
  type Move,
  numberOf,
  sameCards,
  seatAt,
  seededRandom,
  shuffled,
  start,
  type State,
} from '../src/engine/index.js';

/** Scores a move. The player makes the best of the moves that score highest. */
type Habit = (move: Move, state: State, best: Move) => number;

const numberPlayed = ({ play: [card] }: Move): number => (card ? numberOf(card) : 0);
const lostBy = ({ play }: Move, state: State): number =>
  goatsLost(seatAt(state, state.toMove ?? 0).flocks, play).length;
const endsGame = (move: Move, state: State): boolean =>
  afterMove(state, move, seededRandom(0)).toMove === null;

const HABITS: Record<string, Habit> = {
  'Claims whenever it can': ({ claim }) => Number(claim !== null),
  'Claims nothing under 7': ({ claim }) => Number((claim?.value ?? 7) >= 7),
  'Never gives up a flock, if it can help it': (move, state) => Number(lostBy(move, state) === 0),
  'Plays every card of the number that it chooses': (move, _, best) =>
    numberPlayed(move) === numberPlayed(best) ? move.play.length : 0,
  'Takes the lowest cards of the row': ({ play, take }, _, best) =>
    sameCards(play, best.play) ? -take.reduce((sum, card) => sum + numberOf(card), 0) : -Infinity,
  'Ends the game whenever it can': (move, state) => Number(endsGame(move, state)),
};

const { values } = parseArgs({ options: { deals: { type: 'string', default: '200' } } });
const deals = Number(values.deals);
if (!(Number.isInteger(deals) && deals > 1))
  throw new Error('--deals takes a whole number above 1.');

for (const [name, habit] of Object.entries(HABITS)) {
  const wins = Array.from(
    { length: deals },
    (_, seed) => (shareWon(habit, 0, seed) + shareWon(habit, 1, seed)) / 2,
  );
  const rate = wins.reduce((sum, each) => sum + each) / deals;
  const variance = wins.reduce((sum, each) => sum + (each - rate) ** 2, 0) / (deals - 1);
  const margin = 1.96 * Math.sqrt(variance / deals);
  console.log(`${name}: wins ${(100 * rate).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`);
}

function shareWon(habit: Habit, seat: number, seed: number): number {
  const random = seededRandom(8_000_000 + seed);
  let state = start(deal(2, DEFAULT_RULES, (goats) => shuffled(goats, random)));
  while (state.toMove !== null) {
    const before = state;
    const moves = candidateMoves(state, state.toMove === seat ? 1000 : 1);
    const scores = moves.map((move) => habit(move, before, moves[0] as Move));
    state = afterMove(state, moves[scores.indexOf(Math.max(...scores))] as Move, random);
  }
  const winners = state.ending?.result?.filter(({ place }) => place === 1) ?? [];
  return winners.some((winner) => winner.seat === seat) ? 1 / winners.length : 0;
}

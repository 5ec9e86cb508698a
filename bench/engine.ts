import {
  deal,
  decide,
  DEFAULT_RULES,
  evolve,
  MAX_PLAYERS,
  MIN_PLAYERS,
  randomMove,
  seededRandom,
  shuffled,
  start,
  type Random,
  type Shuffle,
} from '../src/engine/index.js';

const WARM_UP_SECONDS = 0.3;

/**
 * Moves a second in whole random games, deals included. The seconds are this process's CPU time,
 * so other work on the machine counts for little, and the garbage collector's threads count in full.
 */
export function engineMovesPerSecond(seconds: number): number {
  const random = seededRandom(1);
  measure(Math.min(seconds, WARM_UP_SECONDS), random);
  return Math.round(measure(seconds, random));
}

function measure(seconds: number, random: Random): number {
  const shuffle: Shuffle = (cards) => shuffled(cards, random);
  const before = process.cpuUsage();
  let moves = 0;
  let spent: number;
  do {
    for (let players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
      for (let game = 0; game < 25; game++) moves += playOut(players, random, shuffle);
    }
    const { user, system } = process.cpuUsage(before);
    spent = (user + system) / 1e6;
  } while (spent < seconds);
  return moves / spent;
}

/** Plays one game, and returns how many turns it took. */
function playOut(players: number, random: Random, shuffle: Shuffle): number {
  let state = start(deal(players, DEFAULT_RULES, shuffle));
  while (state.toMove !== null) {
    const move = randomMove(state, random);
    const { event, refusal } = decide(
      state,
      { type: 'play-turn', seat: state.toMove, by: 'bot', move },
      shuffle,
    );
    if (refusal) throw new Error(`A random move was refused: ${refusal.detail}`);
    state = evolve(state, event);
  }
  return state.turn - 1;
}

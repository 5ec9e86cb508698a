import { type Move, type Random, seatAt, seededRandom, type State } from '../engine/index.js';
import { bestRival, cardsLeft, evaluate, projected } from './evaluation.js';
import { isEndgame, sharesByForce } from './endgame.js';
import { afterMove } from './playout.js';
import { policyMove } from './policy.js';
import { tunedWeights } from './weights.js';

/** Turns further ahead add more luck than they tell about the move. */
const TURNS_AHEAD = 6;

/** A world to try moves in. Every move meets the same luck there, which makes them comparable. */
export interface Trial {
  readonly world: State;
  readonly luck: number;
}

/** How the game stands for the mover, some turns on. */
export interface Outlook {
  /** The points by which it can expect to end ahead of its best rival. */
  readonly lead: number;
  /** From 0 to 1, roughly its chance of winning. */
  readonly hope: number;
  /** The table before the move, and after each turn from then on. */
  readonly states: readonly State[];
}

export function trialIn(world: State, random: Random): Trial {
  return { world, luck: random(2 ** 32) };
}

export function outlookAfter({ world, luck }: Trial, move: Move): Outlook {
  const random = seededRandom(luck);
  const seat = world.toMove ?? 0;
  const players = world.seats.length;
  // Whole rounds, because the evaluation speaks for the seat that has just moved.
  const lastTurn = world.turn + players * Math.round(TURNS_AHEAD / players);
  let state = afterMove(world, move, random);
  const states = [world, state];
  while (state.toMove !== null && state.turn <= lastTurn) {
    state = afterMove(state, policyMove(state), random);
    states.push(state);
  }
  const endgame = states.slice(1).find(isEndgame);
  const hope = endgame ? (sharesByForce(endgame)[seat] ?? 0) : evaluate(state, seat);
  return { lead: leadOf(state, seat), hope, states };
}

function leadOf(state: State, seat: number): number {
  const { mover, rival } = tunedWeights(state.seats.length)(cardsLeft(state, 0));
  const me = seatAt(state, seat);
  return projected(state, me, me.hand, mover) - bestRival(state, me, rival);
}

import { afterMove, playOut } from '../../src/bots/index.js';
import {
  deckOf,
  type GameEvent,
  minus,
  type Move,
  moveOf,
  optionsFor,
  plus,
  type Random,
  randomMove,
  replay,
  sameCards,
  sameMove,
  scoreOf,
  seatAt,
  seededRandom,
  shuffled,
  type State,
} from '../../src/engine/index.js';
import { withMove } from './games.js';

const REFEREE_PLAYOUTS = 200;

export interface Plant {
  /** The game up to the planted move, which is its last event. */
  readonly events: readonly GameEvent[];
  /** Points of final lead that it loses against hard's move, by the referee. */
  readonly loss: number;
  /** Penalty cards that it takes beyond those of hard's move, which the rules alone can tell. */
  readonly extraPenalties: number;
}

/** Puts a slip or a random move in place of hard's. `null` if the two come out the same. */
export function plantedIn(game: readonly GameEvent[], turn: number, random: Random): Plant | null {
  const before = game.slice(0, turn);
  const original = game[turn];
  if (original?.type !== 'turn-played') throw new Error(`Event ${turn} is not a turn.`);
  const state = replay(before);
  const hard = moveOf(original);
  const planted = random(2) === 0 ? randomMove(state, random) : slip(state, hard, random);
  if (sameMove(planted, hard)) return null;

  const penalties = (move: Move): number => {
    const { lost, discarded } = seatAt(afterMove(state, move, random), original.seat);
    return lost.length + discarded.length;
  };
  const seeds = Array.from({ length: REFEREE_PLAYOUTS }, () => random(2 ** 32));
  return {
    events: withMove(before, planted, random),
    loss: refereed(state, hard, seeds) - refereed(state, planted, seeds),
    extraPenalties: penalties(planted) - penalties(hard),
  };
}

/** Hard's play, with either the wrong claim or a careless take. */
function slip(state: State, move: Move, random: Random): Move {
  const seat = state.toMove ?? 0;
  const option = optionsFor(state, seat).find(({ play }) => sameCards(play, move.play));
  const claims = [null, ...(option?.claims ?? [])]
    .map((claim) => ({ ...move, claim }))
    .filter((other) => !sameMove(other, move));
  const wrongClaim = claims[random(claims.length)];
  if (wrongClaim && random(2) === 0) return wrongClaim;

  const take = shuffled(state.row, random).slice(0, move.take.length);
  const held = plus(minus(seatAt(state, seat).hand, move.play), take);
  return { ...move, take, discard: shuffled(held, random).slice(0, move.discard.length) };
}

/**
 * The mover's mean lead at the very end. Unlike the review, the referee sees the real hands, plays
 * every game out, and counts only real scores.
 */
function refereed(state: State, move: Move, seeds: readonly number[]): number {
  const seat = state.toMove ?? 0;
  const leads = seeds.map((seed) => {
    const random = seededRandom(seed);
    const world = { ...state, decks: shuffled(deckOf(state), random), drawn: 0 };
    const scores = playOut(afterMove(world, move, random), random).seats.map(scoreOf);
    return (scores[seat] ?? 0) - Math.max(...scores.toSpliced(seat, 1));
  });
  return leads.reduce((sum, lead) => sum + lead, 0) / leads.length;
}

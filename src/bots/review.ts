import {
  type GameEvent,
  type Move,
  moveOf,
  type PositionView,
  type Random,
  replay,
  seededRandom,
  viewPosition,
} from '../engine/index.js';
import { chancesIn, chancesSeenIn } from './review-chances.js';
import { type Hint, hintFor, judgeMove, type Judgment } from './review-judgment.js';
import { type Sight, sightOf } from './sight.js';

export interface Verdict extends Judgment {
  readonly seat: number;
}

/** One turn's share of a review, as plain JSON. */
export interface ReviewStep {
  /** By seat, the chance of winning after the turn. They sum to 1. */
  readonly chances: readonly number[];
  /** By seat, the chances by what that seat could see. An earlier release stored none. */
  readonly chancesSeen?: readonly (readonly number[])[];
  /** `null` where there is no choice to judge. */
  readonly verdict: Verdict | null;
}

/**
 * Reviews a finished game after `turns` turns, 0 being the deal. The same log gives the same step.
 * `effort` scales the sampling: below 1, the step is quicker and rougher.
 */
export function reviewStep(events: readonly GameEvent[], turns: number, effort = 1): ReviewStep {
  const { turn, ending, seats } = replay(events);
  if (!ending) throw new Error('Only a finished game can be reviewed.');
  if (!Number.isInteger(turns) || turns < 0 || turns >= turn) {
    throw new RangeError(`This game has turns 0 to ${turn - 1}, not ${turns}.`);
  }
  return {
    chances: chancesAfter(events, turns, effort),
    chancesSeen: seats.map((_, seat) => chancesSeenAfter(events, turns, seat, effort)),
    verdict: verdictOn(events, turns, effort),
  };
}

/** Whoever left before the next turn is already out of the running. */
export function chancesAfter(events: readonly GameEvent[], turns: number, effort = 1): number[] {
  const state = replay(eventsBefore(events, turns + 1));
  return chancesIn(state, randomFor(viewPosition(state, 'spectator')), effort);
}

export function chancesSeenAfter(
  events: readonly GameEvent[],
  turns: number,
  seat: number,
  effort = 1,
): number[] {
  const sight = sightOf(eventsBefore(events, turns + 1), seat);
  if (sight.position.toMove === null) return chancesAfter(events, turns);
  return chancesSeenIn(sight, randomFor(sight.position), effort);
}

export function verdictOn(events: readonly GameEvent[], turn: number, effort = 1): Verdict | null {
  const before = eventsBefore(events, turn);
  const played = events[before.length];
  if (played?.type !== 'turn-played') return null;
  const { seat, by } = played;
  if (by === 'stand-in' || replay(before).seats[seat]?.left) return null;
  return { seat, ...judge(sightOf(before, seat), moveOf(played), effort) };
}

/** A move that is tried again gets the judgment that it would have had in the game's review. */
export function judge(sight: Sight, move: Move, effort = 1): Judgment {
  return judgeMove(sight, move, randomFor(sight.position), effort);
}

export function hint(sight: Sight, effort = 1): Hint {
  return hintFor(sight, randomFor(sight.position), effort);
}

/** All the events, if that turn was never played. */
function eventsBefore(events: readonly GameEvent[], turn: number): readonly GameEvent[] {
  const at = events.findIndex((event) => event.type === 'turn-played' && event.turn === turn);
  return at < 0 ? events : events.slice(0, at);
}

/** Seeded from a view, so that no secret can reach a verdict through its dice. */
function randomFor(position: PositionView): Random {
  let seed = 0;
  for (const letter of JSON.stringify(position)) seed = Math.imul(seed, 31) + letter.charCodeAt(0);
  return seededRandom(seed);
}

import { deckOf, type Random, shuffled, type State } from '../engine/index.js';
import { isEndgame, sharesByForce } from './endgame.js';
import { afterMove } from './playout.js';
import { policyMove } from './policy.js';
import type { Sight } from './sight.js';
import { sum } from './sum.js';
import { worldsOf } from './world.js';

const PLAYOUTS = 200;
/**
 * Playouts are too sure of the leader, since one policy plays them all in one way. Raising each
 * seat's wins to this power evens them out by as much as games between hard bots bear out.
 */
const TRUST = 0.75;
const THOUSANDTHS = 1000;

/** Each seat's chance of winning, for an onlooker who sees every hand but not the deck's order. */
export function chancesIn(state: State, random: Random, effort: number): number[] {
  if (isEndgame(state)) return asChances(sharesByForce(state));
  // Sorted first, so that not even the shuffles depend on the real order.
  const deck = deckOf(state).toSorted();
  const world = (): State => ({ ...state, decks: shuffled(deck, random), drawn: 0 });
  return chancesOver(world, effort * PLAYOUTS, random);
}

/** The same, as one seat could reckon them while the game ran. The seats share one lot of playouts. */
export function chancesSeenIn(sight: Sight, random: Random, effort: number): number[] {
  const nextWorld = worldsOf(sight);
  const playouts = (effort * PLAYOUTS) / sight.position.seats.length;
  return chancesOver(() => nextWorld(random), playouts, random);
}

function chancesOver(nextWorld: () => State, playouts: number, random: Random): number[] {
  const worlds = Array.from({ length: Math.ceil(playouts) }, nextWorld);
  const ends = worlds.map((world) => sharesAfterPlayout(world, random));
  const trust = worlds.every(isEndgame) ? 1 : TRUST;
  const winsOf = (seat: number): number => sum(ends.map((shares) => shares[seat] ?? 0));
  return asChances((ends[0] ?? []).map((_, seat) => winsOf(seat) ** trust));
}

function sharesAfterPlayout(from: State, random: Random): number[] {
  let state = from;
  while (!isEndgame(state)) state = afterMove(state, policyMove(state), random);
  return sharesByForce(state);
}

/** Rounds the running total and not each part, so that the parts still sum to 1. */
function asChances(wins: readonly number[]): number[] {
  const upTo = (seat: number): number =>
    Math.round((THOUSANDTHS * sum(wins.slice(0, seat))) / sum(wins));
  return wins.map((_, seat) => (upTo(seat + 1) - upTo(seat)) / THOUSANDTHS);
}

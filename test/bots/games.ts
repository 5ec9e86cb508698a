import { policyMove } from '../../src/bots/index.js';
import {
  deal,
  decide,
  evolve,
  randomMove,
  RULE_CHOICES,
  seededRandom,
  shuffled,
  start,
} from '../../src/engine/index.js';

export const SIZES = [2, 3, 4, 5];

export const EVERY_RULES = RULE_CHOICES.claim.flatMap((claim) =>
  RULE_CHOICES.mountains.flatMap((mountains) =>
    [false, true].map((finalRound) => ({ claim, mountains, finalRound })),
  ),
);

/**
 * Each moment of a game at which a seat is on turn. One move in three is random, for the discards
 * and lost flocks that good play avoids; from three players up, seat 1 resigns on turn 8.
 */
export function momentsOf(players, rules, seed) {
  const random = seededRandom(seed);
  const shuffle = (pile) => shuffled(pile, random);
  const events = [deal(players, rules, shuffle)];
  let state = start(events[0]);
  const apply = (command) => {
    const { event, refusal } = decide(state, command, shuffle);
    if (refusal) throw new Error(refusal.detail);
    events.push(event);
    state = evolve(state, event);
  };

  const moments = [];
  while (state.toMove !== null) {
    if (players > 2 && state.turn === 8) {
      apply({ type: 'leave', seat: 1, reason: 'resigned', lastPerson: false });
    }
    const seat = state.toMove;
    moments.push({ state, seat, events: [...events] });
    const move = random(3) === 0 ? randomMove(state, random) : policyMove(state);
    apply({
      type: 'play-turn',
      seat,
      by: state.turn % 7 < 2 && seat === 0 ? 'stand-in' : 'bot',
      move,
    });
  }
  return moments;
}

import { decide, evolve, type Move, type Random, shuffled, type State } from '../engine/index.js';
import { policyMove } from './policy.js';

/** The state after the seat on turn makes this move. `random` shuffles a second deck. */
export function afterMove(state: State, move: Move, random: Random): State {
  const { event, refusal } = decide(
    state,
    { type: 'play-turn', seat: state.toMove ?? 0, by: 'bot', move },
    (cards) => shuffled(cards, random),
  );
  if (refusal) throw new Error(`A bot imagined an illegal move: ${refusal.detail}`);
  return evolve(state, event);
}

/** The finished game, with the policy playing every seat from here on. */
export function playOut(from: State, random: Random): State {
  let state = from;
  while (state.toMove !== null) state = afterMove(state, policyMove(state), random);
  return state;
}

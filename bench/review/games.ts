import { chooseMove, sightOf } from '../../src/bots/index.js';
import {
  deal,
  decide,
  DEFAULT_RULES,
  type GameEvent,
  type Move,
  type Random,
  replay,
  shuffled,
} from '../../src/engine/index.js';

/** The log of a whole game with a hard bot in every seat. */
export function hardGame(players: number, iterations: number, random: Random): GameEvent[] {
  let events: GameEvent[] = [deal(players, DEFAULT_RULES, (cards) => shuffled(cards, random))];
  for (let seat = replay(events).toMove; seat !== null; seat = replay(events).toMove) {
    const move = chooseMove('hard', sightOf(events, seat), random(2 ** 32), { iterations });
    events = withMove(events, move, random);
  }
  return events;
}

export function withMove(events: readonly GameEvent[], move: Move, random: Random): GameEvent[] {
  const state = replay(events);
  const { event, refusal } = decide(
    state,
    { type: 'play-turn', seat: state.toMove ?? 0, by: 'bot', move },
    (cards) => shuffled(cards, random),
  );
  if (refusal) throw new Error(`A move was refused: ${refusal.detail}`);
  return [...events, event];
}

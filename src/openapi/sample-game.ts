import { easyMove } from '../bots/easy.js';
import {
  type Card,
  type Command,
  deal,
  decide,
  DEFAULT_RULES,
  type GameEvent,
  optionsFor,
  type PlayTurn,
  replay,
  seededRandom,
  shuffled,
  type State,
  viewPosition,
} from '../engine/index.js';
import { DAY, type Game, newGame, newPlayer, withEvents } from '../games/index.js';

export const NOW = new Date('2030-03-01T12:00:00Z');
export const ADA = { id: '01b9f3a2-5c10-7d4e-8a31-6f2b9c0d7e15', name: 'ada' };
export const BO = { id: '01b9f3a4-1e88-7b02-9c57-d3a8e41f6b90', name: 'bo' };
export const GAME_ID = '01b9f3b0-77c4-7f19-b6e2-0a5d8c3e9f42';
const SEAT_IDS = ['01b9f3b0-77c4-7f19-b6e2-1c7e4a90d5b3', '01b9f3b1-20d6-7c85-8f04-6b3e9a1c7d28'];
export const INVITE = '9f2c41e07ab35d68c1e4b70a';

/** A whole game of the engine's own making, so that no example can break a rule. */
export function sampleGame(): GameEvent[] {
  const random = seededRandom(1);
  const events: GameEvent[] = [deal(2, DEFAULT_RULES, (cards) => shuffled(cards, random))];
  for (let state = replay(events); !state.ending; state = replay(events)) {
    events.push(outcomeOf(state, nextTurn(state)));
  }
  return events;
}

export function nextTurn(state: State): PlayTurn {
  const seat = state.toMove ?? 0;
  const move = easyMove(viewPosition(state, seat), optionsFor(state, seat));
  return { type: 'play-turn', seat, by: 'player', move };
}

export function outcomeOf(state: State, command: Command): GameEvent {
  // Two players never reshuffle.
  const { event, refusal } = decide(state, command, (cards): Card[] => [...cards]);
  if (refusal) throw new Error(refusal.detail);
  return event;
}

/** The table of ada and bo after `events`. With none, ada still waits there alone. */
export function sampleTable(events: GameEvent[]): Game {
  const settings = {
    id: GAME_ID,
    creatorId: ADA.id,
    size: 2,
    invite: INVITE,
    rules: DEFAULT_RULES,
    turnSeconds: DAY,
  };
  const game = newGame(settings, { provenTime: NOW.getTime(), wallOffset: 0, paused: false }, NOW);
  const players = [ADA, BO].map(({ id, name }, seat) =>
    newPlayer({ id: SEAT_IDS[seat], seat, userId: id, name, isBot: false }),
  );
  if (events.length > 0) return withEvents({ ...game, players }, events);
  return {
    ...game,
    players: players.slice(0, 1),
    expiresAt: NOW.getTime() + 14 * DAY * 1000,
  };
}

// A game that lives in this browser: a log of the engine's events, in which I have seat 0.

import type { Schemas } from 'goat-n-goat/client';
import {
  deal,
  decide,
  DEFAULT_RULES,
  formatOf,
  type GameEvent,
  type Move,
  type Random,
  recordOf,
  replay,
  type Shuffle,
  shuffled,
  viewEvent,
  viewPosition,
} from 'goat-n-goat/engine';
import { namesAt } from '../shell/words.js';

export interface LocalGame {
  id: string;
  /** The levels of the seats after mine. */
  bots: Schemas['BotLevel'][];
  events: GameEvent[];
}

const random: Random = (below) => Math.floor(Math.random() * below);
const shuffle: Shuffle = (cards) => shuffled(cards, random);

export function newLocalGame(bots: LocalGame['bots'], order = shuffle): LocalGame {
  return {
    id: `local ${random(2 ** 32)}`,
    bots,
    events: [deal(bots.length + 1, DEFAULT_RULES, order)],
  };
}

export function withMove(local: LocalGame, move: Move): LocalGame {
  const state = replay(local.events);
  const seat = state.toMove ?? 0;
  const by = seat === 0 ? 'player' : 'bot';
  const { event, refusal } = decide(state, { type: 'play-turn', seat, by, move }, shuffle);
  if (refusal) throw new Error(refusal.detail);
  return { ...local, events: [...local.events, event] };
}

/** Its place in the log, or -1. */
function myLastMove(events: readonly GameEvent[]): number {
  return events.findLastIndex((event) => event.type === 'turn-played' && event.seat === 0);
}

/** The game before my last move, or `null` if I have made none. */
export function undone(local: LocalGame): LocalGame | null {
  const last = myLastMove(local.events);
  return last < 0 ? null : { ...local, events: local.events.slice(0, last) };
}

/** As the server would answer with it, so that the table's own parts can show it. */
export function shown({
  id,
  bots,
  events,
}: LocalGame): Schemas['Game'] & { position: Schemas['Position'] } {
  const state = replay(events);
  const players = [null, ...bots].map((bot, seat) => ({
    seatId: String(seat),
    seat,
    id: null,
    name: bot ? `${bot} bot` : 'You',
    bot,
    isBot: bot !== null,
    awayUntil: null,
    missesInARow: 0,
    nextMissForfeits: false,
    removable: false,
    left: null,
  }));
  return {
    id,
    status: state.ending ? 'finished' : 'playing',
    version: events.length,
    visibility: 'private',
    invite: null,
    size: players.length,
    rules: state.rules,
    createdAt: '',
    endedAt: null,
    creatorId: null,
    expiresAt: null,
    turnSeconds: null,
    clocksPaused: false,
    rematchId: null,
    rematchOf: null,
    origin: 'import',
    branch: null,
    tournament: null,
    heldSeats: 0,
    rated: false,
    players,
    you: 0,
    deadline: null,
    position: viewPosition(state, 0) as Schemas['Position'],
    result: state.ending?.result?.slice() ?? null,
  };
}

export function sinceMyMove({ events }: LocalGame): Schemas['GameEvent'][] {
  return events
    .map(
      (event, at) => ({ ...viewEvent(event, 0), version: at + 1, at: '' }) as Schemas['GameEvent'],
    )
    .slice(myLastMove(events) + 1);
}

export function recordFor(local: LocalGame, myName: string): Schemas['GameRecord'] {
  const record = recordOf(local.events);
  const players = namesAt(shown(local)).with(0, myName);
  return { format: formatOf(record), players, ...record } as Schemas['GameRecord'];
}

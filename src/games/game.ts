import { evolve, type GameEvent, replay, type State } from '../engine/index.js';
import type { Entry } from '../event-log/entry.js';
import type { Scope } from '../platform/http/scopes.js';
import type { GameEntity } from './game.entity.js';
import type { PlayerEntity } from './player.entity.js';
import type { TurnClock } from './time/clock.entity.js';
import { clockOf } from './time/clock.js';
import type { Heartbeat } from './time/game-time.js';

export const STATUSES = ['open', 'playing', 'finished', 'aborted'] as const;
export type Status = (typeof STATUSES)[number];

/** Whoever has a seat: a user, one of the server's bots, or a name in an imported record. */
export interface Player extends Readonly<Omit<PlayerEntity, 'gameId'>> {
  readonly name: string | null;
  readonly isBot: boolean | null;
  readonly suspended: boolean | null;
  /** The end of their latest vacation, in game time. */
  readonly awayUntil: number | null;
}

/** A game at one moment: its table's settings, its players, its log and the fold of that log. */
export interface Game extends Readonly<GameEntity> {
  /** In seat order, or before the deal in the order of sitting down. */
  readonly players: readonly Player[];
  readonly log: readonly Entry<GameEvent>[];
  /** `null` before the deal. */
  readonly state: State | null;
  /** Set while the game runs. */
  readonly clock: TurnClock | null;
  /** 0 if the game is not stored yet. */
  readonly revision: number;
  readonly heartbeat: Heartbeat;
  /** The moment itself, so that all that follows from a game is pure. */
  readonly now: Date;
}

/** Whoever asks: a user, or `null` without a token. */
export type Asker = { readonly id: string; readonly scopes?: readonly Scope[] } | null;

/** An invite code seats whoever has it, so a token that only reads is not shown one. */
export function mayInvite(asker: Asker): boolean {
  return asker?.scopes?.includes('play') ?? true;
}

/** The game once these events have happened. */
export function withEvents(game: Game, events: readonly GameEvent[]): Game {
  const entries = events.map((data, n) => ({
    version: game.log.length + n + 1,
    at: game.now,
    data,
  }));
  const state = game.state ? events.reduce(evolve, game.state) : replay(events);
  const after = { ...game, log: [...game.log, ...entries], state };
  after.clock = clockOf(after, state.turn === game.state?.turn ? game.clock : null);
  return after;
}

export function eventsOf({ log }: Game): GameEvent[] {
  return log.map(({ data }) => data);
}

export function statusOf({ state, cancelled }: Game): Status {
  if (!state) return cancelled ? 'aborted' : 'open';
  if (!state.ending) return 'playing';
  return state.ending.result ? 'finished' : 'aborted';
}

export function endOf({ state, log }: Game): Date | null {
  return (state?.ending && log.at(-1)?.at) ?? null;
}

/** `null` for a user who is deleted or suspended. */
export function nameOf({
  name,
  bot,
  label,
  suspended,
}: Pick<Player, 'name' | 'bot' | 'label'> & Partial<Player>): string | null {
  if (suspended) return null;
  return bot ? `${bot} bot` : (name ?? label);
}

export function namesAt({ players }: Game): string[] {
  return players.map((player, seat) => nameOf(player) ?? `Seat ${seat}`);
}

export function userIdsAt({ players }: Game): string[] {
  return players.flatMap(({ userId }) => userId ?? []);
}

export function playerOf(game: Game, asker: Asker): Player | undefined {
  return asker ? game.players.find(({ userId }) => userId === asker.id) : undefined;
}

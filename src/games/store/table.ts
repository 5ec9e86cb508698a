import { type State, type Viewer, viewerOf } from '../../engine/index.js';
import { Problem } from '../../platform/problems/problem.js';
import type { Game } from './game.entity.js';

export const STATUSES = ['open', 'playing', 'finished', 'aborted'] as const;
export type Status = (typeof STATUSES)[number];

export interface Sitter {
  readonly id: string;
  readonly seat: number | null;
  readonly userId: string | null;
  readonly name: string | null;
}

/** A game at one moment: its settings, its people, and the fold of its log. */
export interface Table extends Readonly<Game> {
  /** In seat order, or before the deal in the order of sitting down. */
  readonly players: readonly Sitter[];
  readonly version: number;
  /** When the latest event happened. */
  readonly changedAt: Date | null;
  readonly state: State | null;
}

/** Whoever asks: a user, or `null` without a token. */
export type Asker = { readonly id: string } | null;

export function statusOf({ state }: Table): Status {
  if (!state) return 'open';
  return state.ending ? 'finished' : 'playing';
}

export function sitterOf(table: Table, asker: Asker): Sitter | undefined {
  return asker ? table.players.find(({ userId }) => userId === asker.id) : undefined;
}

export function viewerAt(table: Table, asker: Asker): Viewer {
  return viewerOf(requireDealt(table), sitterOf(table, asker)?.seat ?? null);
}

export function mayWatch(table: Table, asker: Asker): boolean {
  return table.visibility === 'public' || sitterOf(table, asker) !== undefined;
}

/** One answer for a game that does not exist and for one that is hidden. */
export function noSuchGame(): Problem {
  return new Problem('not-found', 'There is no such game, or it is private and not yours.');
}

export function requireSitter(table: Table, asker: Asker): Sitter {
  const sitter = sitterOf(table, asker);
  if (sitter) return sitter;
  if (!mayWatch(table, asker)) throw noSuchGame();
  throw new Problem('not-a-player', 'You are not seated at this game.');
}

export function requireDealt({ state, size, players }: Table): State {
  if (state) return state;
  const detail = `The cards are dealt when the table is full: ${players.length} of ${size} seats are taken.`;
  throw new Problem('game-not-started', detail);
}

export function requireSeat(table: Table, asker: Asker): number {
  const sitter = requireSitter(table, asker);
  requireDealt(table);
  return table.players.indexOf(sitter);
}

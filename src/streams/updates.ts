import { isDeepStrictEqual } from 'node:util';
import { optionsFor } from '../engine/index.js';
import { type Game, playerOf, requireSeat, showGame } from '../games/index.js';
import type { OpenTable, Snapshot } from './snapshots.repository.js';
import { GameUpdate, SeatUpdate, type Update } from './streams.dto.js';

// What a user is told of the difference between two snapshots. `games` holds those that `gamesToLoad` named.

export function stateOf({ playing, waiting, invitedTo }: Snapshot): Update {
  return { type: 'state', playing, waiting: Object.keys(waiting), invitedTo };
}

export function gamesToLoad(before: Snapshot, now: Snapshot): string[] {
  return [
    ...new Set([
      ...newTurns(before, now),
      ...missing(Object.keys(before.openTables), Object.keys(now.openTables)),
    ]),
  ];
}

export function changes(
  before: Snapshot,
  now: Snapshot,
  games: Map<string, Game>,
  me: { id: string },
): Update[] {
  const each = (type: GameUpdate['type'], ids: string[]): Update[] =>
    ids.map((gameId) => ({ type, gameId }));
  return [
    ...each('invited', missing(now.invitedTo, before.invitedTo)),
    ...each('invitation-gone', missing(before.invitedTo, now.invitedTo)),
    ...Object.entries(before.openTables).flatMap(([id, table]) =>
      atTable(id, table, now.openTables[id], games.get(id), me),
    ),
    ...ofTournaments(before, now),
    ...each('game-started', missing(now.playing, before.playing)),
    ...each('turn-over', missing(Object.keys(before.waiting), Object.keys(now.waiting))),
    ...newTurns(before, now).flatMap((id) => turnIn(games.get(id), me)),
    ...each('game-over', missing(before.playing, now.playing)),
  ];
}

/** The items that `others` lacks. */
export function missing<T>(items: T[], others: T[]): T[] {
  const present = new Set(others);
  return items.filter((item) => !present.has(item));
}

function newTurns(before: Snapshot, now: Snapshot): string[] {
  return Object.keys(now.waiting).filter((id) => now.waiting[id] !== before.waiting[id]);
}

/** Nothing if the turn has been played since the snapshot. */
function turnIn(game: Game | undefined, me: { id: string }): Update[] {
  if (!game?.state || game.clock?.moverId !== me.id) return [];
  return [
    {
      type: 'your-turn',
      gameId: game.id,
      game: showGame(game, me),
      options: optionsFor(game.state, requireSeat(game, me)),
    },
  ];
}

function atTable(
  gameId: string,
  before: OpenTable,
  stillOpen: OpenTable | undefined,
  game: Game | undefined,
  me: { id: string },
): Update[] {
  const tell = (type: SeatUpdate['type'], userId: string | null = null): Update => ({
    type,
    gameId,
    userId,
  });
  if (game?.cancelled) return [{ type: 'table-cancelled', gameId }];
  // Whoever has gone is told nothing more of the table.
  if (game && !playerOf(game, me)) return [tell('player-left', me.id)];
  const now = stillOpen ?? {
    ...before,
    ...(game && {
      players: Object.fromEntries(game.players.map(({ id, userId }) => [id, userId])),
    }),
  };
  const [earlier, later] = [Object.keys(before.players), Object.keys(now.players)];
  return [
    ...missing(earlier, later).map((seatId) => tell('player-left', before.players[seatId])),
    ...missing(later, earlier).map((seatId) => tell('player-joined', now.players[seatId])),
    ...missing(now.declined, before.declined).map((userId) => tell('invitation-declined', userId)),
  ];
}

function ofTournaments(before: Snapshot, now: Snapshot): Update[] {
  // One that the user is no longer in is told of once more, as it last stood.
  return Object.entries({ ...before.tournaments, ...now.tournaments })
    .filter(([id]) => !isDeepStrictEqual(now.tournaments[id], before.tournaments[id]))
    .map(([tournamentId, { status, round }]) => ({
      type: 'tournament-changed',
      tournamentId,
      status,
      round,
    }));
}

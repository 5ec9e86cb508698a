// Who may see a game and act in it. Each `require` throws the refusal that the caller gets.

import { nameKey } from '../accounts/names.js';
import { type State, type Viewer, viewerOf } from '../engine/index.js';
import { Problem } from '../platform/problems/problem.js';
import { type Asker, type Game, nameOf, type Player, playerOf, statusOf } from './game.js';

export function viewerAt(game: Game, asker: Asker): Viewer {
  return viewerOf(requireDealt(game), playerOf(game, asker)?.seat ?? null);
}

export function isImportOf({ origin, creatorId }: Game, asker: Asker): boolean {
  return origin === 'import' && creatorId === asker?.id;
}

export function mayWatch(game: Game, asker: Asker): boolean {
  return (
    game.visibility === 'public' || playerOf(game, asker) !== undefined || isImportOf(game, asker)
  );
}

/** One answer for a game that does not exist and for one that is hidden. */
export function noSuchGame(): Problem {
  return new Problem('not-found', 'There is no such game, or it is private and not yours.');
}

export function requirePlayer(game: Game, asker: Asker): Player {
  const player = playerOf(game, asker);
  if (player) return player;
  if (!mayWatch(game, asker)) throw noSuchGame();
  throw new Problem('not-a-player', 'You are not seated at this game.');
}

export function requireDealt({ state, size, players, cancelled }: Game): State {
  if (state) return state;
  if (cancelled) throw wasCancelled();
  const detail = `The cards are dealt when the table is full: ${players.length} of ${size} seats are taken.`;
  throw new Problem('game-not-started', detail);
}

export function requireFinished(game: Game): void {
  const status = statusOf(game);
  if (status === 'aborted')
    throw new Problem('game-aborted', 'An aborted game has no result and no record.');
  if (status !== 'finished')
    throw new Problem('game-not-over', 'That would show every card, so it waits for the end.');
}

export function requireSeat(game: Game, asker: Asker): number {
  const player = requirePlayer(game, asker);
  requireDealt(game);
  return game.players.indexOf(player);
}

export const IN_RUNNING_GAME = [
  'not-found',
  'not-a-player',
  'game-not-started',
  'game-over',
  'already-left',
] as const;

/** A player who is still in a game that still runs. */
export function requireContender(game: Game, asker: Asker): void {
  const seat = requireSeat(game, asker);
  if (game.state?.ending) throw new Problem('game-over', 'The game is over.');
  if (game.state?.seats[seat]?.left) throw new Problem('already-left', 'You have left this game.');
}

export const AT_OPEN_TABLE = ['not-found', 'not-a-player', 'game-started', 'game-over'] as const;

export function requireOpen({ state, cancelled }: Game): void {
  if (cancelled) throw wasCancelled();
  if (state) throw new Problem('game-started', 'The cards have been dealt; the seats are fixed.');
}

function wasCancelled(): Problem {
  return new Problem('game-over', 'This table was cancelled, or expired before it filled.');
}

/** People come before bots, since an account from an early release may be called "easy bot". */
export function requireNamed({ players }: Game, nameOrId: string): Player {
  const key = nameKey(nameOrId);
  const player =
    players.find(
      ({ id, userId, name }) => id === key || userId === key || nameKey(name ?? '') === key,
    ) ?? players.find((each) => nameOf(each) === key);
  if (player) return player;
  throw new Problem('not-found', `Nobody called ${nameOrId} sits at this table.`);
}

import { endOf, type Game, statusOf, userIdsAt } from '../game.js';
import type { Projection } from '../registry.js';
import { EVERYONE, Listing } from './listing.entity.js';

export const LISTINGS: Projection<Listing> = {
  entity: Listing,
  rowsOf: (game) =>
    listedFor(game).map((viewerId) => ({
      gameId: game.id,
      viewerId,
      status: statusOf(game),
      endedAt: endOf(game),
    })),
};

export function listedFor(game: Game): string[] {
  if (game.origin === 'import') return [game.creatorId];
  // Nobody browses for tables that came to nothing.
  const isPublic = game.visibility === 'public' && !game.cancelled;
  return isPublic ? [EVERYONE, ...userIdsAt(game)] : userIdsAt(game);
}

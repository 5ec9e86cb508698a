import { listedFor, type Projection } from '../../games/index.js';
import { counts, endedAt, hasBots } from '../results.projection.js';
import { ArchiveEntry } from './archive-entry.entity.js';
import { variantKey } from './variant.js';

export const ARCHIVE: Projection<ArchiveEntry> = {
  entity: ArchiveEntry,
  rowsOf(game) {
    if (!counts(game)) return [];
    const variant = variantKey({ ...game.rules, size: game.size, withBots: hasBots(game) });
    return listedFor(game).map((viewerId) => ({
      gameId: game.id,
      viewerId,
      variant,
      endedAt: endedAt(game),
    }));
  },
};

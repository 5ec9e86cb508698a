import { replay, resultOf } from '../engine/index.js';
import { EVENT_FORMAT } from '../event-log/event-log.js';
import { shelvesOf } from '../games/store/shelves.js';
import { type Summary, summaryOf } from '../games/store/summary.js';
import { statusOf, type Table } from '../games/store/table.js';
import type { TurnClock } from '../games/time/clock.entity.js';
import { clockAfter } from '../games/time/clock.js';
import { difference } from './difference.js';
import type { StoredGame } from './stored-games.js';

/** What a game's log and primary rows say that its projections should be. */
export interface Projections extends Pick<Summary, 'results' | 'archive'> {
  gameId: string;
  listings: StoredGame['listings'];
  /** As if the turn began now. Only its mover follows from the log. */
  clock: TurnClock | null;
}

export interface Findings {
  gameId: string;
  /** Faults in the log or in primary data, which no rebuild can mend. */
  faults: string[];
  /** Projections that are not as expected. */
  mismatches: string[];
  /** `null` if the log cannot be read. */
  expected: Projections | null;
}

export function examine(game: StoredGame): Findings {
  const unreadable = (why: string): Findings => ({
    gameId: game.id,
    faults: [why],
    mismatches: [],
    expected: null,
  });
  if ((game.format ?? 0) > EVENT_FORMAT)
    return unreadable('a newer release stored it, so it is left alone');
  // The servers' time, not this machine's, which might restart a lost clock in the past.
  const now = new Date(game.pulse.beatAt);
  try {
    return compare(game, { ...game, now, state: game.events && replay(game.events) });
  } catch (error) {
    return unreadable(`its log cannot be replayed: ${(error as Error).message}`);
  }
}

function compare(game: StoredGame, table: Table): Findings {
  const { id: gameId, state } = table;
  const { results = [], archive = [], rated = false } = summaryOf(table) ?? {};
  const status = statusOf(table);
  const listings = shelvesOf(table)
    .sort()
    .map((shelf) => ({ shelf, status }));
  const clock = clockAfter({ ...table, clock: null }, table);
  const storedArchive = game.archive.map((entry) => ({
    ...entry,
    endedAt: new Date(entry.endedAt),
  }));
  return {
    gameId,
    faults: [
      ...(state?.ending?.result
        ? difference('ending', state.ending.result, resultOf(state.seats))
        : []),
      ...difference('among the rated games', game.isInRatedOrder, rated),
    ],
    mismatches: [
      ...difference('listings', game.listings, listings),
      ...difference('results', game.results, results),
      ...difference(
        'archive',
        storedArchive,
        archive.toSorted((a, b) => (a.shelf < b.shelf ? -1 : 1)),
      ),
      ...difference('clock', moverOn(game.clock), moverOn(clock)),
    ],
    expected: { gameId, listings, results, archive, clock },
  };
}

function moverOn(clock: TurnClock | null): Pick<TurnClock, 'moverId'> | null {
  return clock && { moverId: clock.moverId };
}

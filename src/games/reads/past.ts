import {
  evolve,
  type GameEvent,
  type PositionView,
  replay,
  type State,
  type Viewer,
  viewerOf,
  viewPosition,
} from '../../engine/index.js';
import type { Entry } from '../../event-log/event-log.js';
import { Problem } from '../../platform/problems/problem.js';
import { type EventDto, showEvent } from '../shapes/event.dto.js';
import { type Asker, type Table, viewerAt } from '../store/table.js';

/** As `seat` saw it, but never more than the asker may see now. */
export function standpointAt(table: Table, asker: Asker, seat?: number): Viewer {
  const viewer = viewerAt(table, asker);
  if (seat === undefined) return viewer;
  if (seat >= table.size) {
    throw Problem.invalid({
      field: 'seat',
      message: `must be from 0 to ${table.size - 1} for this game`,
    });
  }
  return viewer === 'all' || viewer === seat ? seat : 'spectator';
}

/** The ending shows everything to every seat, as it did then. */
export function eventsAs(entries: Entry<GameEvent>[], standpoint: Viewer): EventDto[] {
  return entries.map((entry) =>
    showEvent(entry, entry.data.type !== 'dealt' && entry.data.ending ? 'all' : standpoint),
  );
}

/** The state after 0 turns, 1 turn, and so on. A leaving belongs to the turn that it followed. */
export function statesOf(history: Entry<GameEvent>[]): State[] {
  const states: State[] = [];
  for (const { data } of history) {
    const before = states.at(-1);
    const after = before ? evolve(before, data) : replay([data]);
    states[after.turn - 1] = after;
  }
  return states;
}

export function positionAs(state: State, standpoint: Viewer): PositionView {
  return viewPosition(
    state,
    typeof standpoint === 'number' ? viewerOf(state, standpoint) : standpoint,
  );
}

import {
  type EventView,
  evolve,
  type GameEvent,
  type PositionView,
  replay,
  type State,
  type Viewer,
  viewerOf,
  viewPosition,
} from '../../engine/index.js';
import type { Entry } from '../../event-log/entry.js';
import { Problem } from '../../platform/problems/problem.js';
import { viewerAt } from '../access.js';
import { type EventDto, showEvent } from '../dto/event.dto.js';
import { type Asker, type Game, namesAt } from '../game.js';
import { tell } from '../story.js';
import { SentencesQuery } from './reads.dto.js';

/** As `seat` saw it, but never more than the asker may see now. */
export function viewerFor(game: Game, asker: Asker, seat?: number): Viewer {
  const viewer = viewerAt(game, asker);
  if (seat === undefined) return viewer;
  if (seat >= game.size) {
    throw Problem.invalid({
      field: 'seat',
      message: `must be from 0 to ${game.size - 1} for this game`,
    });
  }
  return viewer === 'all' || viewer === seat ? seat : 'spectator';
}

/** The ending shows everything to every seat, as it did then. */
export function eventsAs(entries: readonly Entry<GameEvent>[], viewer: Viewer): EventDto[] {
  return entries.map((entry) =>
    showEvent(entry, entry.data.type !== 'dealt' && entry.data.ending ? 'all' : viewer),
  );
}

export function sentenceOf(event: EventView, game: Game): string {
  const names = namesAt(game);
  // A branch's first turns were played by those who sat at its parent, which may be private.
  const isCopied = event.type === 'turn-played' && event.turn <= (game.branch?.turns ?? 0);
  return isCopied
    ? tell(
        { ...event, by: 'player' },
        names.map(() => 'A player of the original game'),
      )
    : tell(event, names);
}

export function asAsked(event: EventDto, game: Game, { sentences }: SentencesQuery): EventDto {
  return sentences ? Object.assign(event, { sentence: sentenceOf(event, game) }) : event;
}

/** The state after 0 turns, 1 turn, and so on. A leaving belongs to the turn that it followed. */
export function statesOf(history: readonly Entry<GameEvent>[]): State[] {
  const states: State[] = [];
  for (const { data } of history) {
    const before = states.at(-1);
    const after = before ? evolve(before, data) : replay([data]);
    states[after.turn - 1] = after;
  }
  return states;
}

export function positionAs(state: State, viewer: Viewer): PositionView {
  return viewPosition(state, typeof viewer === 'number' ? viewerOf(state, viewer) : viewer);
}

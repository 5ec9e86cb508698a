import {
  type EventView,
  type Log,
  type Option,
  optionsAt,
  optionsFor,
  type PositionView,
  replay,
  storedEvents,
  viewEvent,
  viewPosition,
} from '../engine/index.js';

/** All that a bot is told: what its seat may see, as plain JSON. */
export interface Sight {
  readonly seat: number;
  readonly position: PositionView;
  /** From the deal on. */
  readonly events: readonly EventView[];
  /** Empty unless the seat is on turn. */
  readonly options: readonly Option[];
}

/** What the seat sees after these events. Secrets stay secret even if the game is over. */
export function sightOf(log: Log, seat: number): Sight {
  const events = storedEvents(log);
  const state = replay(events);
  return {
    seat,
    position: viewPosition(state, seat),
    events: events.map((event) => viewEvent(event, seat)),
    options: optionsFor(state, seat),
  };
}

/** The sight of a player in a running game, from the game and its events as the API answers them. */
export function sightAt(
  { you: seat, position }: { you: number | null; position: PositionView | null },
  events: readonly EventView[],
): Sight {
  if (seat === null || !position)
    throw new Error('A sight needs a game that is dealt, as one of its players sees it.');
  // The events may have been read a moment after the game.
  const past = events.filter((event) => event.type !== 'turn-played' || event.turn < position.turn);
  if (past.filter(({ type }) => type !== 'left').length !== position.turn)
    throw new Error('A sight needs every event, from the deal on.');
  return { seat, position, events: past, options: optionsAt(position, seat) };
}

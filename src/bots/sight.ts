import {
  type EventView,
  type GameEvent,
  type Option,
  optionsFor,
  type PositionView,
  replay,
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
export function sightOf(events: readonly GameEvent[], seat: number): Sight {
  const state = replay(events);
  return {
    seat,
    position: viewPosition(state, seat),
    events: events.map((event) => viewEvent(event, seat)),
    options: optionsFor(state, seat),
  };
}

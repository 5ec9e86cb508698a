// The only script of the page that holds the bots. It thinks off the page's own thread.

import { expose } from 'comlink';
import {
  type BotLevel,
  chooseMove,
  explain,
  hint,
  judge,
  type Sight,
  sightAt,
  sightOf,
} from 'goat-n-goat/bots';
import type { EventView, GameEvent, Move, PositionView } from 'goat-n-goat/engine';

/** Enough for a hint on a phone within a second or so. */
const HINT_EFFORT = 0.5;

export interface Advice {
  move: Move;
  other: Move | null;
  reason: string;
}

export interface Retrial {
  better: Move | null;
  cost: number;
  chanceLost: number;
  reason: string;
}

const bots = {
  move(level: BotLevel, events: GameEvent[], seat: number): Move {
    return chooseMove(level, sightOf(events, seat), events.length);
  },

  hint(events: GameEvent[], seat: number): Advice {
    const { move, other, reasons } = hint(sightOf(events, seat), HINT_EFFORT);
    return { move, other, reason: explain(reasons) };
  },

  judge(position: PositionView, events: EventView[], move: Move): Retrial {
    const sight: Sight = sightAt({ you: position.toMove, position }, events);
    const { better, cost, chanceLost = 0, reasons = [] } = judge(sight, move);
    return { better, cost, chanceLost, reason: explain(reasons) };
  },
};

export type Bots = typeof bots;

expose(bots);

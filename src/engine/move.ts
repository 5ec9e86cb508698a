import type { Mountain } from './mountain.js';
import { sameCards, type Pile } from './pile.js';

/** Every choice of one turn. Nothing hidden shows between the choices, so they travel together. */
export interface Move {
  readonly play: Pile;
  readonly claim: Mountain | null;
  readonly take: Pile;
  readonly discard: Pile;
}

/** A move as the API takes it, in which what is empty may be left out. */
export interface SentMove extends Pick<Move, 'play' | 'take'> {
  readonly claim?: Mountain | null;
  readonly discard?: Pile | null;
}

export function moveIn({ play, claim, take, discard }: SentMove): Move {
  return { play, claim: claim ?? null, take, discard: discard ?? [] };
}

/** Who chose a move: the seat's player, a stand-in when the clock ran out, or a seated bot. */
export const CHOOSERS = ['player', 'stand-in', 'bot'] as const;
export type Chooser = (typeof CHOOSERS)[number];

/** The same choices, with the cards in any order. */
export function sameMove(a: Move, b: Move): boolean {
  return (
    sameCards(a.play, b.play) &&
    a.claim?.color === b.claim?.color &&
    a.claim?.value === b.claim?.value &&
    sameCards(a.take, b.take) &&
    sameCards(a.discard, b.discard)
  );
}

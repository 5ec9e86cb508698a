import {
  byColor,
  type Card,
  CARDS,
  colorOf,
  COLORS,
  type Flocks,
  flocksAfter,
  goatsLost,
  minus,
  type Mountain,
  type Move,
  numberOf,
  type Option,
  type Pile,
  plus,
  type PositionView,
  type SeatView,
} from '../engine/index.js';
import { sum } from './sum.js';

/** What a goat in a flock may yet earn, by the flock's top number: a low top leaves room to grow. */
const GOAT_WORTH = [0, 1, 0.9, 0.55, 0.1, -0.2];

/**
 * Looks one move deep: points now, and what its flocks and hand are good for afterwards. It has
 * what any client of its seat has, and nothing more.
 */
export function easyMove(position: PositionView, options: readonly Option[]): Move {
  const me = position.seats[position.toMove ?? -1];
  const hand = me?.hand;
  if (!hand) throw new Error('A bot needs the view of the seat on turn.');
  const candidates = options.flatMap((option) =>
    [null, ...option.claims].map((claim) => weigh(position, me, hand, option, claim)),
  );
  return candidates.reduce((best, each) => (each.worth > best.worth ? each : best)).move;
}

function weigh(
  position: PositionView,
  me: SeatView,
  hand: Pile,
  { play, takeCount, discardCount }: Option,
  claim: Mountain | null,
): { move: Move; worth: number } {
  const before = flocksOf(me);
  const lost = goatsLost(before, play);
  const grown = flocksAfter(before, play, lost);
  const flocks = claim ? { ...grown, [claim.color]: [] } : grown;

  const kept = minus(hand, play);
  const take = bestFirst(position.row, flocks, kept).slice(0, takeCount);
  const held = bestFirst(plus(kept, take), flocks, plus(kept, take));
  const discard = held.splice(held.length - discardCount);

  const points = (claim?.value ?? 0) - lost.length - discardCount;
  const prospects =
    sum(COLORS.map((color) => flockWorth(flocks[color], position.mountains[color]))) +
    sum(held.map((card) => cardWorth(card, flocks, held)));
  return { move: { play, claim, take, discard }, worth: points + timeLeft(position) * prospects };
}

function flockWorth(flock: Pile, openMountains: readonly number[]): number {
  const top = flock.at(-1);
  if (!top) return 0;
  const useful = Math.min(flock.length, Math.max(0, ...openMountains));
  return useful * (GOAT_WORTH[numberOf(top)] ?? 0);
}

/** A card is good if its flock can take it, and better with others of its number. */
function cardWorth(card: Card, flocks: Flocks, hand: Pile): number {
  const top = flocks[colorOf(card)].at(-1);
  const fits = !top || numberOf(top) <= numberOf(card);
  const company = hand.filter((other) => numberOf(other) === numberOf(card)).length;
  return (fits ? 0.5 : 0.25) + 0.04 * company - 0.06 * numberOf(card);
}

function bestFirst(cards: Pile, flocks: Flocks, hand: Pile): Card[] {
  return cards.toSorted((a, b) => cardWorth(b, flocks, hand) - cardWorth(a, flocks, hand));
}

/** From 1 down to 0, when only points count. */
function timeLeft({ seats, pass, deckCount }: PositionView): number {
  const isLastPass = seats.length === 2 || pass === 2;
  return isLastPass ? Math.min(1, deckCount / (5 * seats.length)) : 1;
}

function flocksOf({ flocks }: SeatView): Flocks {
  return byColor((color) =>
    flocks[color].flatMap((number) =>
      CARDS.filter((card) => colorOf(card) === color && numberOf(card) === number),
    ),
  );
}

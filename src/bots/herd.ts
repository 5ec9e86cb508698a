import {
  type Card,
  colorOf,
  goatsNeeded,
  numberOf,
  type Pile,
  type Seat,
  type State,
} from '../engine/index.js';

// Looked up once, because reading a global is slow inside a test runner's sandbox.
const { clz32, imul } = Math;

/** One seat's stake in one color, in small integers, because a search weighs millions of these. */
export interface Herd {
  /** Goats in the flock. */
  readonly size: number;
  /** The flock's top number, or 0. */
  readonly top: number;
  readonly hand: Counts;
  /** Bit n is set if an open mountain takes n goats. */
  readonly open: number;
}

/** Red, blue and green. */
export type Herds = [Herd, Herd, Herd];
export type ColorIndex = 0 | 1 | 2;

/** How many goats of each number, four bits to a number. Counts add up as integers do. */
export type Counts = number;
export type CountsByColor = [Counts, Counts, Counts];

export function oneOf(number: number): Counts {
  return 1 << (4 * (number - 1));
}

export function countAt(counts: Counts, number: number): number {
  return (counts >> (4 * (number - 1))) & 15;
}

export function totalOf(counts: Counts): number {
  // The multiplication adds all five counts into the highest.
  return (imul(counts, 0x11111) >> 16) & 15;
}

/** The hand goats that can join the flock without costing it. */
export function fitting({ hand, top }: Herd): Counts {
  return top > 1 ? hand & -oneOf(top) : hand;
}

/** How many goats the best open mountain within reach of so many takes, or 0 if there is none. */
export function bestClaim(open: number, goats: number): number {
  return 31 - clz32((open & ((2 << goats) - 1)) | 1);
}

export function withHand({ size, top, open }: Herd, hand: Counts): Herd {
  return { size, top, hand, open };
}

export function colorIndexOf(card: Card): ColorIndex {
  const color = colorOf(card);
  return color === 'red' ? 0 : color === 'blue' ? 1 : 2;
}

export function countsOf(cards: Pile): CountsByColor {
  const counts: CountsByColor = [0, 0, 0];
  for (const card of cards) counts[colorIndexOf(card)] += oneOf(numberOf(card));
  return counts;
}

export function herdsOf({ mountains, rules }: State, { flocks }: Seat, hand: Pile): Herds {
  const counts = countsOf(hand);
  const extra = goatsNeeded(0, rules);
  return [
    herdOf(flocks.red, counts[0], mountains.red, extra),
    herdOf(flocks.blue, counts[1], mountains.blue, extra),
    herdOf(flocks.green, counts[2], mountains.green, extra),
  ];
}

function herdOf(flock: Pile, hand: Counts, mountains: readonly number[], extra: number): Herd {
  let open = 0;
  for (const value of mountains) open |= 1 << (value + extra);
  const size = flock.length;
  return { size, top: size > 0 ? numberOf(flock[size - 1] as Card) : 0, hand, open };
}

import { CARDS, type Card } from './card.js';

/** Any list of goats. A pile is never changed, so states share the piles that a turn left alone. */
export type Pile = readonly Card[];

export const NO_CARDS: Pile = [];

// Every turn calls the next two functions many times. On piles this small, loops beat splice.

export function plus(pile: Pile, cards: Pile): Pile {
  if (cards.length === 0) return pile;
  if (pile.length === 0) return cards;
  const both = new Array<Card>(pile.length + cards.length);
  let size = 0;
  for (const card of pile) both[size++] = card;
  for (const card of cards) both[size++] = card;
  return both;
}

/** Removes one copy for each of `cards` that the pile has, and keeps the order of the rest. */
export function minus(pile: Pile, cards: Pile): Pile {
  if (cards.length === 0 || pile.length === 0) return pile;
  const rest = pile.slice();
  for (const card of cards) {
    let index = 0;
    while (index < rest.length && rest[index] !== card) index++;
    if (index === rest.length) continue;
    while (++index < rest.length) rest[index - 1] = rest[index] as Card;
    rest.pop();
  }
  return rest;
}

export function countOf(pile: Pile, card: Card): number {
  let count = 0;
  for (const other of pile) if (other === card) count++;
  return count;
}

/** The first of `cards` of which the pile has too few copies. */
export function firstMissing(pile: Pile, cards: Pile): Card | undefined {
  return cards.find((card) => countOf(pile, card) < countOf(cards, card));
}

/** The same cards, in any order. */
export function sameCards(a: Pile, b: Pile): boolean {
  return a.length === b.length && firstMissing(a, b) === undefined;
}

/** In the order of CARDS: by color, then by number. */
export function sorted(pile: Pile): Pile {
  return pile.toSorted((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b));
}

import type { Pile } from '../engine/index.js';

/** Each distinct way to choose `count` of these sorted cards. */
export function choices(cards: Pile, count: number): Pile[] {
  if (count === 0) return [[]];
  return cards.flatMap((card, at) =>
    card === cards[at - 1]
      ? []
      : choices(cards.slice(at + 1), count - 1).map((others) => [card, ...others]),
  );
}

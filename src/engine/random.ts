import type { Card } from './card.js';

/** A whole number from 0 up to, but not including, `below`. Node's `crypto.randomInt` is one. */
export type Random = (below: number) => number;

/** The only way that chance enters a game. Its result is stored, so replay never calls it. */
export type Shuffle = (cards: readonly Card[]) => Card[];

/** Fisher-Yates. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return sample(items, items.length, random);
}

/** `count` of the items in random order: a shuffle that stops early. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const pool = [...items];
  const drawn: T[] = [];
  for (let next = 0; next < count; next++) {
    const chosen = next + random(pool.length - next);
    drawn.push(pool[chosen] as T);
    pool[chosen] = pool[next] as T;
  }
  return drawn;
}

/** Mulberry32, for tests and playouts. It is predictable: never deal a real game with it. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return (below) => {
    counter = (counter + 0x6d2b79f5) | 0;
    let bits = Math.imul(counter ^ (counter >>> 15), counter | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * below) >>> 0;
  };
}

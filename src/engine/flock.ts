import { colorOf, numberOf, type Card, type Color } from './card.js';
import { minus, NO_CARDS, plus, plusOne, type Pile } from './pile.js';

/** A seat's goats on the table: one flock a color, each listed bottom to top. */
export type Flocks = Readonly<Record<Color, Pile>>;

export const NO_FLOCKS: Flocks = { red: NO_CARDS, blue: NO_CARDS, green: NO_CARDS };

/** The rule: a goat played on a higher one costs the whole flock beneath it. */
function costsFlock(card: Card, flock: Pile): boolean {
  return flock.length > 0 && numberOf(flock[flock.length - 1] as Card) > numberOf(card);
}

/** Each flock that the play costs, once. */
export function goatsLost(flocks: Flocks, play: Pile): Pile {
  let lost = NO_CARDS;
  for (const card of play) {
    const flock = flocks[colorOf(card)];
    if (costsFlock(card, flock) && !lost.includes(flock[0] as Card)) lost = plus(lost, flock);
  }
  return lost;
}

/** How many goats a flock would have after a play. */
export function flockSizeAfter(flock: Pile, play: Pile, color: Color): number {
  let kept = flock.length;
  let added = 0;
  for (const card of play) {
    if (colorOf(card) !== color) continue;
    if (costsFlock(card, flock)) kept = 0;
    added++;
  }
  return kept + added;
}

/** The fact: the `lost` goats leave, then each goat played joins the flock of its color. */
export function flocksAfter(flocks: Flocks, play: Pile, lost: Pile): Flocks {
  let { red, blue, green } = withoutGoats(flocks, lost);
  for (const card of play) {
    const color = colorOf(card);
    if (color === 'red') red = plusOne(red, card);
    else if (color === 'blue') blue = plusOne(blue, card);
    else green = plusOne(green, card);
  }
  return { red, blue, green };
}

export function withoutGoats(flocks: Flocks, goats: Pile): Flocks {
  if (goats.length === 0) return flocks;
  const { red, blue, green } = flocks;
  return { red: minus(red, goats), blue: minus(blue, goats), green: minus(green, goats) };
}

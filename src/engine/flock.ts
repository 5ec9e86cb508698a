import { colorOf, numberOf, ofColor, type Color } from './card.js';
import { minus, NO_CARDS, plus, type Pile } from './pile.js';

/** A seat's goats on the table: one flock a color, each listed bottom to top. */
export type Flocks = Readonly<Record<Color, Pile>>;

export const NO_FLOCKS: Flocks = { red: NO_CARDS, blue: NO_CARDS, green: NO_CARDS };

/** The rule: a goat played on a higher one costs the whole flock beneath it. */
export function goatsLost(flocks: Flocks, play: Pile): Pile {
  let lost = NO_CARDS;
  for (const card of play) {
    const flock = ofColor(flocks, colorOf(card));
    const top = flock.length > 0 && flock[flock.length - 1];
    if (top && numberOf(top) > numberOf(card) && !lost.includes(top)) lost = plus(lost, flock);
  }
  return lost;
}

/** The fact: the `lost` goats leave, then each goat played joins the flock of its color. */
export function flocksAfter(flocks: Flocks, play: Pile, lost: Pile): Flocks {
  let { red, blue, green } = withoutGoats(flocks, lost);
  for (const card of play) {
    const color = colorOf(card);
    if (color === 'red') red = plus(red, [card]);
    else if (color === 'blue') blue = plus(blue, [card]);
    else green = plus(green, [card]);
  }
  return { red, blue, green };
}

export function withoutGoats(flocks: Flocks, goats: Pile): Flocks {
  if (goats.length === 0) return flocks;
  return {
    red: minus(flocks.red, goats),
    blue: minus(flocks.blue, goats),
    green: minus(flocks.green, goats),
  };
}

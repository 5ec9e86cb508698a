import { colorOf, numberOf, ofColor, type Card, type Color } from './card.js';
import { countOf, minus, NO_CARDS, plus, plusOne, type Pile } from './pile.js';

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
  for (let at = 0; at < play.length; at++) {
    const card = play[at] as Card;
    const flock = ofColor(flocks, colorOf(card));
    if (costsFlock(card, flock) && countOf(lost, flock[0] as Card) === 0) lost = plus(lost, flock);
  }
  return lost;
}

/** How many goats a flock would have after a play. Counting is cheaper than `flocksAfter`. */
export function flockSizeAfter(flocks: Flocks, play: Pile, color: Color): number {
  const flock = ofColor(flocks, color);
  let kept = flock.length;
  let added = 0;
  for (let at = 0; at < play.length; at++) {
    const card = play[at] as Card;
    if (colorOf(card) !== color) continue;
    if (costsFlock(card, flock)) kept = 0;
    added++;
  }
  return kept + added;
}

/** The fact: the `lost` goats leave, then each goat played joins the flock of its color. */
export function flocksAfter(flocks: Flocks, play: Pile, lost: Pile): Flocks {
  let { red, blue, green } = withoutGoats(flocks, lost);
  for (let at = 0; at < play.length; at++) {
    const card = play[at] as Card;
    const color = colorOf(card);
    if (color === 'red') red = plusOne(red, card);
    else if (color === 'blue') blue = plusOne(blue, card);
    else green = plusOne(green, card);
  }
  return { red, blue, green };
}

export function withoutGoats(flocks: Flocks, goats: Pile): Flocks {
  if (goats.length === 0) return flocks;
  return {
    red: flockWithout(flocks.red, goats),
    blue: flockWithout(flocks.blue, goats),
    green: flockWithout(flocks.green, goats),
  };
}

/** `minus`, with a short cut for the usual case, in which one flock goes whole. */
function flockWithout(flock: Pile, goats: Pile): Pile {
  return flock === goats ? NO_CARDS : minus(flock, goats);
}

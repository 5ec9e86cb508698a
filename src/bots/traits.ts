// What a seat's flocks and hand may yet earn, as a sum of one weight from each table below.
// Self-play finds the weights: after any change here, run `npm run tune`.

import { bestClaim, countAt, fitting, type Herd, totalOf } from './herd.js';

// Looked up once, because reading a global is slow inside a test runner's sandbox.
const { clz32, max, min } = Math;

/** The worth in points of each trait, by its place in the tables. */
export interface Scale {
  of(trait: number): number;
}

const TOPS = 6;
/** 0 to 10 goats; more are as good as 10. */
const SIZES = 11;
/** No mountain, or one that takes 3 to 10 goats. */
const CLAIMS = 9;
/** 1 to 5 goats short, or no mountain to be short of. */
const GAPS = 6;

let traitCount = 0;
function table(size: number): number {
  traitCount += size;
  return traitCount - size;
}

const FLOCK = table(TOPS * SIZES);
const HELD = table(TOPS * 5 * 4);
const CLAIM_NEXT_TURN = table(TOPS * CLAIMS);
const CLAIM_WITH_HAND = table(4 * CLAIMS);
const GAP_WITH_HAND = table(TOPS * GAPS);
const GAP_ON_TABLE = table(TOPS * GAPS);
const FITS_AND_MISFITS = table(6 * 5);
const HAND_SIZE = table(9 * 9);
const SETS = table(5 * 5);
const SAFE_SETS = table(5 * 5);
export const TRAIT_COUNT = traitCount;

export function flockTrait(top: number, size: number): number {
  return FLOCK + top * SIZES + min(size, SIZES - 1);
}

/** What can be told from one color alone. */
export function herdWorth(herd: Herd, scale: Scale): number {
  const { size, top, hand, open } = herd;
  let worth = scale.of(flockTrait(top, size));
  let fits = 0;
  let misfits = 0;
  let turnsToPlay = 0;
  let biggestPlay = 0;
  for (let number = 1, rest = hand; rest !== 0; number++, rest >>= 4) {
    const count = rest & 15;
    if (count === 0) continue;
    worth += scale.of(HELD + (top * 5 + number - 1) * 4 + min(count, 4) - 1);
    if (number < top) {
      misfits += count;
    } else {
      fits += count;
      turnsToPlay++;
      biggestPlay = max(biggestPlay, count);
    }
  }
  return (
    worth +
    scale.of(CLAIM_NEXT_TURN + top * CLAIMS + claimRank(open, size + biggestPlay)) +
    scale.of(CLAIM_WITH_HAND + min(turnsToPlay, 3) * CLAIMS + claimRank(open, size + fits)) +
    scale.of(GAP_WITH_HAND + top * GAPS + gap(open, size + fits)) +
    scale.of(GAP_ON_TABLE + top * GAPS + gap(open, size)) +
    scale.of(FITS_AND_MISFITS + min(fits, 5) * 5 + min(misfits, 4))
  );
}

/** What only the colors together tell: the room in the hand, and the sets that go in one play. */
export function handWorth(red: Herd, blue: Herd, green: Herd, scale: Scale): number {
  const all = red.hand + blue.hand + green.hand;
  const safe = fitting(red) + fitting(blue) + fitting(green);
  let worth = scale.of(HAND_SIZE + min(totalOf(all), 8) * 9 + min(totalOf(safe), 8));
  for (let number = 1; number <= 5; number++) {
    const count = countAt(all, number);
    if (count === 0) continue;
    worth += scale.of(SETS + (number - 1) * 5 + min(count, 5) - 1);
    worth += scale.of(SAFE_SETS + (number - 1) * 5 + min(countAt(safe, number), 4));
  }
  return worth;
}

function claimRank(open: number, goats: number): number {
  return max(0, bestClaim(open, goats) - 2);
}

/** How many more goats would reach a better mountain than these do, or 0 if none is open. */
function gap(open: number, goats: number): number {
  const beyond = open >> (goats + 1);
  return min(32 - clz32(beyond & -beyond), GAPS - 1);
}

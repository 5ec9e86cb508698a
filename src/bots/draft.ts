// The policy's sketch of a turn, on herds. It only chooses: the engine still judges every move.

import {
  type Card,
  CARDS,
  COLORS,
  discardCountFor,
  goatsNeeded,
  minus,
  type Move,
  numberOf,
  type Pile,
  plus,
  seatAt,
  type State,
} from '../engine/index.js';
import { prospects } from './evaluation.js';
import {
  bestClaim,
  colorIndexOf,
  countAt,
  type Counts,
  type CountsByColor,
  countsOf,
  type Herd,
  type Herds,
  oneOf,
  withHand,
} from './herd.js';
import { handWorth, herdWorth, type Scale } from './traits.js';

/** A discard costs a point, and what the goat would have been worth. */
const DISCARD_COST = 1.5;

/** What a turn's play and claim do to one color. */
interface Step {
  readonly played: number;
  /** The value of the mountain claimed, or 0. */
  readonly claim: number;
  readonly points: number;
  readonly herd: Herd;
  readonly worth: number;
}
type Steps = readonly [Step, Step, Step];

export interface Draft {
  readonly move: Move;
  /** The points that the move makes, and the prospects that it leaves. */
  readonly worth: number;
}

export interface Turn {
  readonly state: State;
  readonly seat: number;
  readonly number: number;
  readonly takeCount: number;
  readonly scale: Scale;
}

/**
 * A good move that plays this number. The best play depends on the take and the best take on the
 * play, so it picks a play, then a take, then thinks again about the play.
 */
export function draftMove(turn: Turn, before: Herds): Draft {
  const steps = bestSteps(turn, before, [0, 0, 0]);
  const draft = complete(turn, steps, before);
  const rethought = bestSteps(turn, before, countsOf(draft.move.take));
  if (rethought.every((each, color) => isSame(each, steps[color] as Step))) return draft;
  const other = complete(turn, rethought, before);
  return other.worth > draft.worth ? other : draft;
}

function isSame(a: Step, b: Step): boolean {
  return a.played === b.played && a.claim === b.claim;
}

/** Adds the take and the discard, a card at a time. */
function complete(turn: Turn, steps: Steps, before: Herds): Draft {
  const { state, seat, number, takeCount, scale } = turn;
  const [red, blue, green] = steps;
  const herds: Herds = [
    withHand(red.herd, before[0].hand - red.played * oneOf(number)),
    withHand(blue.herd, before[1].hand - blue.played * oneOf(number)),
    withHand(green.herd, before[2].hand - green.played * oneOf(number)),
  ];

  const play: Card[] = [];
  let claim: Move['claim'] = null;
  for (const color of [0, 1, 2] as const) {
    const { played, claim: value } = steps[color];
    for (let each = 0; each < played; each++) play.push(CARDS[color * 5 + number - 1] as Card);
    if (value > 0) claim = { color: COLORS[color], value };
  }

  const { hand } = seatAt(state, seat);
  const take = shift(herds, state.row, takeCount, 1, scale);
  const discardCount = discardCountFor(hand.length - play.length + takeCount);
  const discard =
    discardCount > 0 ? shift(herds, plus(minus(hand, play), take), discardCount, -1, scale) : [];
  const points = red.points + blue.points + green.points - discardCount;
  return { move: { play, claim, take, discard }, worth: points + prospects(herds, scale) };
}

function bestSteps(turn: Turn, herds: Herds, taken: CountsByColor): Steps {
  const held = seatAt(turn.state, turn.seat).hand.length + turn.takeCount;
  const blues = stepsFor(turn, herds[1], taken[1]);
  const greens = stepsFor(turn, herds[2], taken[2]);
  let best: Steps | undefined;
  let bestWorth = -Infinity;
  for (const red of stepsFor(turn, herds[0], taken[0])) {
    for (const blue of blues) {
      for (const green of greens) {
        const played = red.played + blue.played + green.played;
        const claims = (red.claim ? 1 : 0) + (blue.claim ? 1 : 0) + (green.claim ? 1 : 0);
        if (played === 0 || claims > 1) continue;
        const worth =
          red.worth +
          blue.worth +
          green.worth +
          handWorth(red.herd, blue.herd, green.herd, turn.scale) -
          DISCARD_COST * discardCountFor(held - played);
        if (worth <= bestWorth) continue;
        best = [red, blue, green];
        bestWorth = worth;
      }
    }
  }
  if (!best) throw new Error(`The hand holds no ${turn.number}.`);
  return best;
}

/** Each count of goats that could be played, without a claim and with the best one. */
function stepsFor({ state, number, scale }: Turn, before: Herd, taken: Counts): Step[] {
  const steps: Step[] = [];
  const { open } = before;
  for (let played = 0; played <= countAt(before.hand, number); played++) {
    const lost = played > 0 && before.top > number ? before.size : 0;
    const size = before.size - lost + played;
    const hand = before.hand - played * oneOf(number) + taken;
    const grown = { size, top: played > 0 ? number : before.top, hand, open };
    steps.push(step(played, 0, lost, grown, scale));

    const goats = bestClaim(open, size);
    if (goats === 0) continue;
    const spent = { size: 0, top: 0, hand, open: open ^ (1 << goats) };
    steps.push(step(played, goats - goatsNeeded(0, state.rules), lost, spent, scale));
  }
  return steps;
}

function step(played: number, claim: number, lost: number, herd: Herd, scale: Scale): Step {
  const points = claim - lost;
  return { played, claim, points, herd, worth: points + herdWorth(herd, scale) };
}

/** Moves the best `count` of the cards into the hand (1) or out of it (-1), changing `herds`. */
function shift(herds: Herds, cards: Pile, count: number, way: 1 | -1, scale: Scale): Pile {
  const worths: [number, number, number] = [
    herdWorth(herds[0], scale),
    herdWorth(herds[1], scale),
    herdWorth(herds[2], scale),
  ];
  const chosen: Card[] = [];
  let used = 0;
  while (chosen.length < count) {
    let bestAt = 0;
    let bestGain = -Infinity;
    for (let at = 0; at < cards.length; at++) {
      if (used & (1 << at)) continue;
      const card = cards[at] as Card;
      const color = colorIndexOf(card);
      const before = herds[color];
      herds[color] = withHand(before, before.hand + way * oneOf(numberOf(card)));
      const gain =
        herdWorth(herds[color], scale) -
        worths[color] +
        handWorth(herds[0], herds[1], herds[2], scale);
      herds[color] = before;
      if (gain <= bestGain) continue;
      bestAt = at;
      bestGain = gain;
    }
    const card = cards[bestAt] as Card;
    const color = colorIndexOf(card);
    herds[color] = withHand(herds[color], herds[color].hand + way * oneOf(numberOf(card)));
    worths[color] = herdWorth(herds[color], scale);
    used |= 1 << bestAt;
    chosen.push(card);
  }
  return chosen;
}

// Why one move is better than another: what happened in the same trials after each of them.

import { type Color, colorOf, COLORS, penaltiesOf, seatAt, type State } from '../engine/index.js';
import type { Outlook } from './review-trial.js';
import { mean, sum } from './sum.js';

/** Reviews store these, so a kind keeps its meaning. */
type Measure =
  | { readonly kind: 'lost-now'; readonly color: Color }
  | {
      readonly kind: 'claim-now' | 'claim-next' | 'rival-claim';
      readonly color: Color;
      readonly value: number;
    }
  | {
      readonly kind:
        'discards-now' | 'ends-now' | 'later-penalties' | 'later-mountains' | 'flocks' | 'chance';
    };

/** A measure's mean after each move. For a claim or an ending, that is a share of the trials. */
export type Reason = Measure & { readonly better: number; readonly other: number };

interface Reading {
  measure: Measure;
  amount: number;
  /** About what one of it is worth to the mover. It only orders the reasons. */
  points: number;
}

const MOST_REASONS = 2;
const LEAST_POINTS = 0.6;

/** The largest differences in favor of the better move, or else the chances of winning alone. */
export function reasonsFor(better: readonly Outlook[], other: readonly Outlook[]): Reason[] {
  const tallies = new Map<string, Reading & { better: number; other: number }>();
  for (const [side, outlooks] of [['better', better] as const, ['other', other] as const]) {
    for (const reading of outlooks.flatMap(readingsOf)) {
      const key = JSON.stringify(reading.measure);
      const tally = tallies.get(key) ?? { ...reading, better: 0, other: 0 };
      tally[side] += reading.amount / outlooks.length;
      tallies.set(key, tally);
    }
  }
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  const reasons = [...tallies.values()]
    .map((tally) => ({ ...tally, gain: (tally.better - tally.other) * tally.points }))
    .filter(({ gain }) => gain >= LEAST_POINTS)
    .sort((a, b) => b.gain - a.gain)
    .filter(({ measure }, at, all) => all.findIndex(isOfKind(measure)) === at)
    .slice(0, MOST_REASONS)
    .map((each) => ({ ...each.measure, better: rounded(each.better), other: rounded(each.other) }));
  const chance = (outlooks: readonly Outlook[]): number =>
    rounded(mean(outlooks.map(({ hope }) => hope)));
  return reasons.length > 0
    ? reasons
    : [{ kind: 'chance', better: chance(better), other: chance(other) }];
}

function isOfKind({ kind }: Measure): (reading: Reading) => boolean {
  return ({ measure }) => measure.kind === kind;
}

function readingsOf({ states, hope }: Outlook): Reading[] {
  const at = (turns: number): State => states[Math.min(turns, states.length - 1)] as State;
  const { toMove, seats } = at(0);
  const seat = toMove ?? 0;
  const [before, now, last] = [
    seatAt(at(0), seat),
    seatAt(at(1), seat),
    seatAt(at(Infinity), seat),
  ];
  const claims = (
    kind: 'claim-now' | 'claim-next' | 'rival-claim',
    by: number,
    turns: number,
    share: number,
  ): Reading[] =>
    seatAt(at(turns), by)
      .mountains.slice(seatAt(at(turns - 1), by).mountains.length)
      .map(({ color, value }) => ({
        measure: { kind, color, value },
        amount: 1,
        points: share * value,
      }));
  const lost = now.lost.slice(before.lost.length);
  const isOver = at(Infinity).toMove === null;
  const totals = [
    ['discards-now', now.discarded.length - before.discarded.length, -1],
    ['ends-now', Number(at(1).toMove === null && hope > 0), 5],
    ['later-penalties', penaltiesOf(last) - penaltiesOf(now), -1],
    ['later-mountains', sum(last.mountains.slice(now.mountains.length).map(valueOf)), 0.6],
    ['flocks', isOver ? 0 : sum(COLORS.map((color) => last.flocks[color].length)), 0.5],
  ] as const;
  return [
    ...lost.map((card): Reading => ({
      measure: { kind: 'lost-now', color: colorOf(card) },
      amount: 1,
      points: -1.5,
    })),
    ...claims('claim-now', seat, 1, 1),
    ...claims('claim-next', seat, 1 + seats.length, 0.8),
    ...seats
      .slice(1)
      .flatMap((_, n) => claims('rival-claim', (seat + n + 1) % seats.length, n + 2, -0.6)),
    ...totals.map(([kind, amount, points]) => ({ measure: { kind }, amount, points })),
  ];
}

function valueOf({ value }: { value: number }): number {
  return value;
}

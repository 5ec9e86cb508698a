import { sum } from '../../bots/sum.js';

export type Interval = readonly [low: number, high: number];

/** For 95% confidence. */
const Z = 1.96;

/**
 * Games on one deal are not independent, so the spread is measured between deals. It says how many
 * independent games the match was worth, and Wilson's interval is taken for that many: unlike the
 * mean give or take two errors, it stays honest near 0% and 100%.
 */
export function winRateInterval(
  winRateByDeal: readonly number[],
  games: number,
): { mean: number; interval: Interval } {
  const deals = winRateByDeal.length;
  const mean = Math.min(1, sum(winRateByDeal) / deals);
  const varianceOfMean = sum(winRateByDeal.map((rate) => (rate - mean) ** 2)) / (deals - 1) / deals;
  // With no spread to go by, assume the worst: that a deal is worth only one game.
  const worth = varianceOfMean > 1e-12 ? (mean * (1 - mean)) / varianceOfMean : deals;
  return { mean, interval: wilson(mean, Math.min(worth, games)) };
}

function wilson(rate: number, trials: number): Interval {
  const pull = Z ** 2 / trials;
  const middle = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  return [Math.max(0, middle - reach), Math.min(1, middle + reach)];
}

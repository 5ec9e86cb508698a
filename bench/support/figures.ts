/** The value that `share` of the values do not exceed, by nearest rank. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** As in "1,200 (1,100 to 1,350)": the median, then the lowest and the highest. */
export function medianAndSpread(values: readonly number[], digits = 0): string {
  const format = new Intl.NumberFormat('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  return `${format.format(percentile(values, 0.5))} (${format.format(lowest)} to ${format.format(highest)})`;
}

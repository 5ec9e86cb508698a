import type { MatchResult } from './match.js';

const HEADINGS = ['player', 'wins', '95% interval', 'mean score', 'mean move', 'slowest move'];

/** The result as a table for a terminal. */
export function reportOf({ games, deals, standings }: MatchResult): string {
  const rows = [
    HEADINGS,
    ...standings.map(({ name, winRate, interval, meanScore, meanMs, slowestMs }) => [
      name,
      percent(winRate),
      interval.map(percent).join(' to '),
      meanScore.toFixed(1),
      `${meanMs.toFixed(1)} ms`,
      `${slowestMs.toFixed(1)} ms`,
    ]),
  ];
  const pad = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return column === 0 ? cell.padEnd(width) : cell.padStart(width);
  };
  return [
    `${games} games: ${deals} ${deals === 1 ? 'deal' : 'deals'}, each played from every seat.`,
    ...rows.map((row) => row.map(pad).join('  ')),
  ].join('\n');
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

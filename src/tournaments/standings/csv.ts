import { stringify } from 'csv-stringify/sync';
import { Tournament } from '../tournament.entity.js';
import { Standing } from './standings.dto.js';

/** Names that a spreadsheet would take for a number, a date or a truth value, such as 007 and May-1. */
const NOT_TEXT =
  /^\p{Nd}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[ .-]*\d/iu;

export function csvOf(
  standings: readonly Standing[],
  { rounds }: Pick<Tournament, 'rounds'>,
): string {
  const numbers = Array.from({ length: rounds }, (_, at) => at + 1);
  const headings = [
    'Rank',
    'Player',
    'Points',
    'Games',
    "Opponents' points",
    'Score',
    'Place in the final',
    'Withdrawn',
    'Games closed early',
  ];
  const rows = standings.map(
    ({ rank, user, points, games, opponentPoints, score, finalPlace, withdrawn, results }) => [
      rank,
      asText(user.name ?? 'A former player'),
      rounded(points),
      games,
      rounded(opponentPoints),
      score,
      finalPlace,
      withdrawn ? 'yes' : 'no',
      results.filter(({ closedEarly }) => closedEarly).length,
      ...numbers.map((number) => rounded(results.find(({ round }) => round === number)?.points)),
    ],
  );
  // Without the byte-order mark, Excel does not read the file as UTF-8.
  return stringify([[...headings, ...numbers.map((number) => `Round ${number}`)], ...rows], {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
  });
}

function asText(name: string): string {
  return NOT_TEXT.test(name) ? `'${name}` : name;
}

function rounded(points: number | null | undefined): number | null {
  return typeof points === 'number' ? Number(points.toFixed(3)) : null;
}

import { MAX_PLAYERS, type SeatResult } from '../../engine/index.js';
import { Pairing } from '../rounds/pairing.entity.js';

// The order of a tournament's entrants, as a pure function of its tables and their results.

/** A table that has been dealt, or a bye. */
export interface PlayedTable extends Pick<Pairing, 'gameId' | 'round' | 'userIds' | 'status'> {
  /** By seat, once the game is over. */
  result: readonly SeatResult[] | null;
}

export interface Ranked<Person> {
  entrant: Person;
  rank: number;
  points: number;
  opponentPoints: number;
  score: number;
  finalPlace: number | null;
  tables: PlayedTable[];
}

/** Every share of a point at tables of two to five is a whole number of these, so sums are exact. */
const PARTS = 24;

/** From 0 to 1, or `null` while the game runs. */
export function pointsAt({ status, result }: PlayedTable, seat: number): number | null {
  if (status === 'bye') return 1;
  return (
    result && result.reduce((sum, _, other) => sum + partsFrom(result, seat, other), 0) / PARTS
  );
}

/** Best first. Entrants who are level in everything share a rank, and keep their given order. */
export function rank<Person extends { userId: string }>(
  entrants: readonly Person[],
  tables: readonly PlayedTable[],
  finalRound: number,
): Ranked<Person>[] {
  const tallies = new Map(
    entrants.map((entrant) => [
      entrant.userId,
      {
        entrant,
        parts: 0,
        opponentParts: 0,
        score: 0,
        finalPlace: null as number | null,
        tables: [] as PlayedTable[],
      },
    ]),
  );
  const seats = tables.flatMap((table) =>
    table.userIds.flatMap((userId, seat) => {
      const tally = tallies.get(userId);
      return tally ? { table, seat, tally } : [];
    }),
  );
  for (const { table, seat, tally } of seats) {
    tally.tables.push(table);
    if (table.round === finalRound) tally.finalPlace = table.result?.[seat]?.place ?? null;
    else {
      tally.parts += Math.round((pointsAt(table, seat) ?? 0) * PARTS);
      tally.score += table.result?.[seat]?.score ?? 0;
    }
  }
  for (const {
    table: { round, result, userIds },
    seat,
    tally,
  } of seats) {
    if (!result || round === finalRound) continue;
    userIds.forEach(
      (userId, other) =>
        (tally.opponentParts += partsFrom(result, seat, other) * (tallies.get(userId)?.parts ?? 0)),
    );
  }

  const ranked = [...tallies.values()]
    .map(({ parts, opponentParts, ...tally }) => ({
      ...tally,
      rank: 0,
      points: parts / PARTS,
      opponentPoints: opponentParts / PARTS ** 2,
    }))
    .sort(byMerit);
  ranked.forEach((each, at) => {
    const above = ranked[at - 1];
    each.rank = above && byMerit(above, each) === 0 ? above.rank : at + 1;
  });
  return ranked;
}

/** What one seat takes from another: a share of the point for placing above it, and half for a tie. */
function partsFrom(result: readonly SeatResult[], seat: number, other: number): number {
  if (seat === other) return 0;
  const lead = Math.sign((result[other]?.place ?? 0) - (result[seat]?.place ?? 0));
  return ((lead + 1) * (PARTS / 2)) / (result.length - 1);
}

function byMerit(a: Ranked<unknown>, b: Ranked<unknown>): number {
  const placeOf = ({ finalPlace }: Ranked<unknown>): number => finalPlace ?? MAX_PLAYERS + 1;
  return (
    placeOf(a) - placeOf(b) ||
    b.points - a.points ||
    b.opponentPoints - a.opponentPoints ||
    b.score - a.score
  );
}

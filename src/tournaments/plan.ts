import { Tournament } from './tournament.entity.js';

// What a tournament's settings come to, for a number of entrants.

export const MOST_ENTRANTS = 1000;
export const MOST_ROUNDS = 50;
const MOST_GAMES_AT_ONCE = 2500;

/** Even a single table may play a short series. */
const ALWAYS_ALLOWED = 5;

/** The median length of a game between sensible players, by their number. */
const USUAL_TURNS: Readonly<Record<number, number>> = { 2: 32, 3: 48, 4: 42, 5: 36 };

/** Enough for everyone to meet everyone twice. */
export function mostRounds({ tableSize, allAtOnce }: Tournament, entrants: number): number {
  const meetingTwice = Math.max(ALWAYS_ALLOWED, 2 * Math.ceil(entrants / (tableSize - 1)));
  const atOnce = allAtOnce ? MOST_GAMES_AT_ONCE / Math.ceil(entrants / tableSize) : Infinity;
  return Math.floor(Math.min(meetingTwice, atOnce, MOST_ROUNDS));
}

/** How long it takes if every turn takes its whole time. */
export function longestSeconds({
  tableSize,
  rounds,
  final,
  allAtOnce,
  turnSeconds,
}: Tournament): number | null {
  const inARow = (allAtOnce ? 1 : rounds) + Number(final);
  return turnSeconds && inARow * (USUAL_TURNS[tableSize] ?? 0) * turnSeconds;
}

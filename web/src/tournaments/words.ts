import type { Schemas } from 'goat-n-goat/client';
import { counted, dateOf, duration, timeOf } from '../shell/words.js';
import type { Tournament } from './tournament-query.js';

const FORMATS: Record<Schemas['TournamentFormat'], string> = {
  league: 'A league',
  swiss: 'A swiss tournament',
  manual: 'A tournament paired by hand',
};

export function roundName(round: number, { rounds }: Pick<Tournament, 'rounds'>): string {
  return round > rounds ? 'the final' : `round ${round}`;
}

/** As in "A league of 5 rounds at tables of 4, and a final." */
export function shapeOf({ format, rounds, tableSize, final }: Tournament): string {
  return `${FORMATS[format]}: ${counted(rounds, 'game')} each at tables of ${tableSize}${final ? `, then a final for the best ${tableSize}` : ''}.`;
}

export function lengthOf({ longestSeconds, allAtOnce, rounds }: Tournament): string {
  const pace =
    rounds === 1
      ? ''
      : allAtOnce
        ? 'All games are dealt at the start. '
        : 'The rounds are played one after another. ';
  if (longestSeconds === null) return `${pace}With no clock, it takes as long as the players do.`;
  return `${pace}If every turn takes its whole time, it lasts about ${duration(longestSeconds)}.`;
}

export function stageOf(tournament: Tournament): string {
  const { status, startsAt, endedAt, round, rounds, allAtOnce } = tournament;
  if (status === 'open') return startsAt ? `Starts on ${timeOf(startsAt)}` : 'Open for entries';
  if (endedAt) return `${status === 'finished' ? 'Finished' : 'Cancelled'} on ${dateOf(endedAt)}`;
  if (round > rounds) return 'The final is being played';
  if (round === 0) return 'Waiting for the first tables';
  return allAtOnce ? 'Under way' : `Round ${round} of ${rounds}`;
}

export function pointsOf(points: number): string {
  return points.toLocaleString('en', { maximumFractionDigits: 2 });
}

import { Problem } from '../platform/problems/problem.js';
import { Tournament } from './tournament.entity.js';

// Each `require` throws the refusal that the caller gets.

/** One answer for a tournament that does not exist and for one that is hidden. */
export function noSuchTournament(): Problem {
  return new Problem('not-found', 'There is no such tournament, or it is private and not yours.');
}

export const AS_ORGANISER = ['not-found', 'not-the-organiser', 'tournament-over'] as const;

export function requireUnfinished({ status }: Tournament): void {
  if (status === 'finished') throw new Problem('tournament-over', 'The tournament is over.');
  if (status === 'cancelled') throw new Problem('tournament-over', 'The tournament was cancelled.');
}

export function requireNotStarted(tournament: Tournament, detail: string): void {
  requireUnfinished(tournament);
  if (tournament.status === 'playing') throw new Problem('tournament-started', detail);
}

export function requirePlaying(tournament: Tournament): void {
  requireUnfinished(tournament);
  if (tournament.status === 'open')
    throw new Problem('tournament-not-started', 'The tournament has not started.');
}

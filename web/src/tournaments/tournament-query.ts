import { useQuery, type UseQueryResult } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import { queries, refresh } from '../shell/queries.js';
import { api, at, me } from '../shell/session.js';
import { secretInLink } from '../shell/site.js';

export type Tournament = Schemas['Tournament'];

/** Entries, results and rounds have no stream. */
export const POLL_MS = 10_000;

export function tournamentPath(id: string): string {
  return `/tournaments/${id}`;
}

export function useTournament(id: string): UseQueryResult<Tournament> {
  return useQuery({
    queryKey: ['tournament', id],
    queryFn: () => {
      const invite = secretInLink();
      return invite
        ? api().post('/v1/tournaments/{id}/invite-preview', { ...at(id), body: { invite } })
        : api().get('/v1/tournaments/{id}', at(id));
    },
    refetchInterval: POLL_MS,
  });
}

/** Shows a write's answer at once, and reads the standings and the games again. */
export async function showTournament(tournament: Tournament): Promise<void> {
  queries.setQueryData(['tournament', tournament.id], tournament);
  await refresh('tournament', tournament.id, 'list');
}

export function organises({ organiser }: Tournament): boolean {
  return organiser.id === me.value?.id;
}

/** Whether I may read its chat, and all of it if it is private. */
export function takesPart(tournament: Tournament): boolean {
  return (
    organises(tournament) || tournament.entry === 'entered' || tournament.entry === 'withdrawn'
  );
}

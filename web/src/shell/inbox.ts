import { useQuery, type UseQueryResult } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import { atRest } from './at-rest.js';
import { refresh } from './queries.js';
import { api, me } from './session.js';
import { SITE } from './site.js';
import type { Following } from './streams.js';

/** A hidden tab has no stream, so it asks now and then for what its title shows. */
const FOR_THE_TITLE = { refetchInterval: 60_000, refetchIntervalInBackground: true };

const WHOLE = { params: { query: { limit: 200 } } };

/** The games that wait for me. */
export function useInbox(): UseQueryResult<Schemas['WaitingGamePage']> {
  return useQuery({
    queryKey: ['home', 'inbox'],
    queryFn: () => api().get('/v1/me/inbox', WHOLE),
    enabled: me.value !== null,
    refetchOnMount: false,
    ...FOR_THE_TITLE,
  });
}

export function useUnread(): UseQueryResult<Schemas['UnreadChatPage']> {
  return useQuery({
    queryKey: ['home', 'unread'],
    queryFn: () => api().get('/v1/me/unread', WHOLE),
    enabled: me.value !== null,
    refetchOnMount: false,
    ...FOR_THE_TITLE,
  });
}

/** At one table, or at all of mine. */
export function useUnreadCount(id?: string): number {
  const tables = useUnread().data?.items ?? [];
  return tables.reduce((sum, { gameId, count }) => sum + (!id || gameId === id ? count : 0), 0);
}

export function useInvitations(): UseQueryResult<Schemas['InvitationPage']> {
  return useQuery({
    queryKey: ['home', 'invitations'],
    queryFn: () => api().get('/v1/me/invitations', WHOLE),
    enabled: me.value !== null,
  });
}

export async function followMyNews(following: Following): Promise<void> {
  for await (const update of api().followMe(following)) {
    if (update.type === 'chat' || update.type === 'state') void refresh('chat');
    if (update.type !== 'chat') void refresh('rematch');
    if (update.type === 'tournament-changed') void refresh('tournament', update.tournamentId);
    if (update.type === 'invitation-declined') void refresh('guests', update.gameId);
    void refreshHome(update.type === 'chat' ? ['unread'] : []);
  }
}

async function refreshHome(part: string[]): Promise<void> {
  if (location.pathname === SITE.pathname) await atRest();
  await refresh('home', ...part);
}

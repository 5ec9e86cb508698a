import { useQuery, type UseQueryResult } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import { apiWith, me, readMyAccount } from './session.js';
import { SITE } from './site.js';

const KEY = `site at ${SITE.pathname}`;

/** The last answer is kept, so that an announcement is there from the start and moves nothing. */
export function useSite(): UseQueryResult<Schemas['Site']> {
  return useQuery({
    queryKey: ['site'],
    queryFn: async () => {
      const site = await apiWith(undefined).get('/v1/site');
      localStorage.setItem(KEY, JSON.stringify(site));
      return site;
    },
    initialData: () =>
      (JSON.parse(localStorage.getItem(KEY) ?? 'null') as Schemas['Site'] | null) ?? undefined,
    initialDataUpdatedAt: 0,
    staleTime: 60_000,
  });
}

export function useAccount(): UseQueryResult<Schemas['Account']> {
  return useQuery({
    queryKey: ['me'],
    queryFn: readMyAccount,
    enabled: me.value !== null,
    refetchOnMount: false,
    refetchInterval: 30_000,
  });
}

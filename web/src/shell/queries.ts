import { computed } from '@preact/signals';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/preact-query';
import { checkSessionAfter, isStatus, me } from './session.js';

const onError = (error: unknown): void => void checkSessionAfter(error);

/** Reads again when a tab comes back or the network does. Retrying is left to the typed client. */
export const queries: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({
    onError(error) {
      onError(error);
      // A write whose answer was lost may have been carried out, and a refused one met a newer state.
      void refresh();
    },
  }),
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});

export async function refresh(...queryKey: string[]): Promise<void> {
  // The library does not restart a first read that is under way, though its answer may be older than the news.
  const firstReads = queries.getQueryCache().findAll({
    queryKey,
    fetchStatus: 'fetching',
    predicate: ({ state }) => state.data === undefined,
  });
  for (const read of firstReads) {
    read.promise?.then(
      () => queries.invalidateQueries({ queryKey: read.queryKey }),
      () => null,
    );
  }
  await queries.invalidateQueries({ queryKey });
}

/** For a read whose 404 only means that there is none. */
export function orNone(error: unknown): null {
  if (isStatus(error, 404)) return null;
  throw error;
}

// What one person could see must not show to the next.
const myId = computed(() => me.value?.id);
myId.subscribe(() => queries.clear());

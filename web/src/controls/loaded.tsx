import { useInfiniteQuery } from '@tanstack/preact-query';
import type { ComponentChildren, JSX } from 'preact';
import { sentenceOf } from './refusal.js';

export interface Read<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => Promise<unknown>;
}

interface LoadedProps<Data> {
  query: Read<Data>;
  children: (data: Data) => ComponentChildren;
}

/** What was read stays while a later read fails, with the failure beneath it. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): JSX.Element {
  const { data, error } = query;
  return (
    <>
      {data !== undefined && children(data)}
      {data === undefined && !error && <p class="loading">Loading…</p>}
      <ReadFailure query={query} />
    </>
  );
}

export function ReadFailure({
  query: { error, refetch },
}: {
  query: Omit<Read<unknown>, 'data'>;
}): JSX.Element | null {
  return (
    error && (
      <div class="buttons">
        <p class="refusal" role="alert">
          {sentenceOf(error)}
        </p>
        <button type="button" onClick={() => void refetch()}>
          Try again
        </button>
      </div>
    )
  );
}

interface PagedProps<Item> {
  queryKey: readonly unknown[];
  page: (cursor: string | undefined) => Promise<{ items: Item[]; nextCursor: string | null }>;
  /** For a list that no stream tells of: how often to read it again. */
  everyMs?: number;
  children: (items: Item[]) => ComponentChildren;
}

/** One of the API's lists, with a button for more of it. */
export function Paged<Item>({ queryKey, page, everyMs, children }: PagedProps<Item>): JSX.Element {
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => page(pageParam),
    refetchInterval: everyMs,
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
  });
  const { data, error, isFetchNextPageError, fetchNextPage } = query;
  const refetch = isFetchNextPageError ? fetchNextPage : query.refetch;
  return (
    <>
      <Loaded query={{ data, error, refetch }}>
        {({ pages }) => children(pages.flatMap(({ items }) => items))}
      </Loaded>
      {query.hasNextPage && !error && (
        <button aria-busy={query.isFetchingNextPage} onClick={() => void fetchNextPage()}>
          Show more
        </button>
      )}
    </>
  );
}

export function Rows({ none, children }: { none: string; children: JSX.Element[] }): JSX.Element {
  return children.length > 0 ? <ul class="rows">{children}</ul> : <p class="hint">{none}</p>;
}

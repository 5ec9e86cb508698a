import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Read } from '../controls/loaded.js';
import type { ReplayView } from './replay-view.js';

export interface Sight {
  replay: Schemas['Replay'];
  /** Whose view `replay` is. It follows the view's seat once that has been read. */
  seat: number | undefined;
  /** Why the seat that was last asked for is not shown. */
  refusal: Error | null;
}

/** A seat that cannot be read gives way to the one before, so that the replay and its controls stay. */
export function useReplay(
  name: string,
  { seat, setSeat }: ReplayView,
  read: (query: { seat: number | undefined }) => Promise<Schemas['Replay']>,
): Read<Sight> {
  const { data, error, refetch } = useQuery({
    queryKey: ['replay', name, seat],
    queryFn: () => read({ seat }),
    staleTime: Infinity,
  });
  const [refusal, setRefusal] = useState<Error | null>(null);
  const shown = useRef<Omit<Sight, 'refusal'>>();
  if (data) shown.current = { replay: data, seat };
  useEffect(() => {
    if (seat === shown.current?.seat) return;
    setRefusal(error);
    if (error) setSeat(shown.current?.seat);
  }, [error, seat, setSeat]);
  return {
    data: shown.current && { ...shown.current, refusal },
    error: shown.current ? null : error,
    refetch,
  };
}

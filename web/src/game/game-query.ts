import { useQuery, type UseQueryResult } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import { useCallback, useRef, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { useOutOfTouch } from '../shell/out-of-touch.js';
import { queries, refresh } from '../shell/queries.js';
import { api, at } from '../shell/session.js';
import { gamePath } from '../shell/site.js';
import { type Following, useStream } from '../shell/streams.js';

type Game = Schemas['Game'];

/** Seats, clocks and vacations change without an event, so the stream alone is not enough. */
const POLL_MS = { open: 2000, playing: 30_000, finished: 60_000, aborted: false } as const;
const AFTER_FAILURE_MS = 3000;

export function useGame(id: string): UseQueryResult<Game> {
  return useQuery({
    queryKey: ['game', id],
    queryFn: () => api().get('/v1/games/{id}', at(id)).then(latest),
    refetchInterval: ({ state }) =>
      state.data !== undefined && (state.error ? AFTER_FAILURE_MS : POLL_MS[state.data.status]),
  });
}

/** Answers may overtake one another, and a slow one must not turn the game back. */
function latest(game: Game): Game {
  const shown = queries.getQueryData<Game>(['game', game.id]);
  return shown && shown.version > game.version ? shown : game;
}

/** Shows a write's answer at once. */
export function showGame(game: Game): void {
  queries.setQueryData(['game', game.id], latest(game));
  void refresh('home');
}

export function useGoToGame(): (game: Game) => void {
  const [, navigate] = useLocation();
  return (game) => {
    showGame(game);
    navigate(gamePath(game.id));
  };
}

/** A running game's events. Each that the shown game lacks has it read again. */
export function useEvents({ id, version }: Game): readonly Schemas['GameEvent'][] {
  const [events, setEvents] = useState<readonly Schemas['GameEvent'][]>([]);
  const after = useRef(0);
  useStream(
    useCallback(
      async (following: Following) => {
        for await (const event of api().followGame(id, { ...following, after: after.current })) {
          after.current = event.version;
          setEvents((earlier) => [...earlier, event]);
          const shown = queries.getQueryData<Game>(['game', id])?.version ?? 0;
          if (event.version > shown) void refresh('game', id);
        }
      },
      [id],
    ),
  );
  useOutOfTouch(after.current > version);
  return events;
}

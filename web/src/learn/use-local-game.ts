import { useQuery } from '@tanstack/preact-query';
import { type Move, replay } from 'goat-n-goat/engine';
import { useEffect, useState } from 'preact/hooks';
import type { Read } from '../controls/loaded.js';
import { SITE } from '../shell/site.js';
import { askBots, startBots } from './bots.js';
import { type LocalGame, withMove } from './local-game.js';

/** So that a bot's move can be told from mine. */
const PAUSE_MS = 600;

/** The bots are not asked the same thing twice. */
export const OF_THE_BOTS = {
  staleTime: Infinity,
  gcTime: 0,
  retry: false,
} as const;

/** A game that outlives a reload and a sign-up. */
export function useKeptGame(name: string): [LocalGame | null, (local: LocalGame | null) => void] {
  const key = `${name} at ${SITE.pathname}`;
  const [local, setLocal] = useState(
    () => JSON.parse(localStorage.getItem(key) ?? 'null') as LocalGame | null,
  );
  useEffect(() => void startBots(), []);
  return [
    local,
    (next) => {
      localStorage.setItem(key, JSON.stringify(next));
      setLocal(next);
    },
  ];
}

/** Plays the bots' turns, by `script` for as long as that has moves. */
export function useBotTurns(
  local: LocalGame,
  onChange: (local: LocalGame) => void,
  script: readonly Move[],
): Read<Move> {
  const { id, bots, events } = local;
  const seat = replay(events).toMove ?? 0;
  const level = bots[seat - 1];
  const query = useQuery({
    ...OF_THE_BOTS,
    queryKey: ['bot', id, events],
    enabled: level !== undefined,
    queryFn: async () => {
      const thinking = Promise.resolve(
        script[events.length - 1] ?? askBots((each) => each.move(level ?? 'easy', events, seat)),
      );
      return (await Promise.all([thinking, new Promise((done) => setTimeout(done, PAUSE_MS))]))[0];
    },
  });
  useEffect(
    () => query.data && onChange(withMove(local, query.data)),
    [query.data, local, onChange],
  );
  return query;
}

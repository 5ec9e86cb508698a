import { useQuery, type UseQueryResult } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Action } from '../controls/action.js';
import { Loaded, type Read } from '../controls/loaded.js';

import { Panel } from '../shell/page.js';
import { orNone, refresh } from '../shell/queries.js';
import { api, at, me } from '../shell/session.js';
import { namesAt, percent } from '../shell/words.js';

type Review = Schemas['Review'];

/** `null` until someone asks for one. */
export function useReview(
  { id, status }: Schemas['Game'],
  seat: number | undefined,
): UseQueryResult<Review | null> {
  return useQuery({
    queryKey: ['review', id, seat],
    queryFn: () =>
      api()
        .get('/v1/games/{id}/review', { params: { path: { id }, query: { seat } } })
        .catch(orNone),
    enabled: status === 'finished',
    refetchInterval: ({ state }) => state.data?.done === false && 1000,
  });
}

interface Props {
  game: Schemas['Game'];
  query: Read<Review | null>;
  /** The only seat whose mistakes may be shown. */
  seat: number | undefined;
  onPick: (turn: number) => void;
}

export function ReviewPanel({ game, query, seat: only, onPick }: Props): JSX.Element {
  const review = query.data;
  const ask = (): Promise<void> =>
    api()
      .post('/v1/games/{id}/review', at(game.id))
      .then(() => refresh('review'));
  const names = namesAt(game);
  const costOf = (turn: number): string => {
    const { chanceLost, cost = 0 } = review?.moves.find((move) => move.turn === turn) ?? {};
    return chanceLost ? percent(chanceLost) : `${cost.toFixed(1)} points`;
  };
  return (
    <Panel title="Review">
      <Loaded query={query}>{() => null}</Loaded>
      {review === null && (
        <p class="hint">
          Find where the game was won and lost.{!me.value && ' Sign in to ask for it.'}
        </p>
      )}
      {review === null && me.value && <Action run={ask}>Review this game</Action>}
      {review?.done === false && (
        <progress aria-label="The review so far" value={review.progress} />
      )}
      {review?.done && (
        <>
          <p class="hint">The worst mistakes, by the chance of winning that each gave up.</p>
          {review.decisiveTurns.map(
            (turns, seat) =>
              (only ?? seat) === seat && (
                <div key={seat} class="buttons mistakes">
                  <b>{names[seat]}</b>
                  {turns.length === 0 && <span class="hint">No mistake found.</span>}
                  {turns.map((turn) => (
                    <button key={turn} onClick={() => onPick(turn)}>
                      Turn {turn} <span class="warning">−{costOf(turn)}</span>
                    </button>
                  ))}
                </div>
              ),
          )}
        </>
      )}
    </Panel>
  );
}

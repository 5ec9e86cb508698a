import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Loaded } from '../controls/loaded.js';
import { Chart } from '../replay/chart.js';
import { Panel } from '../shell/page.js';
import { api } from '../shell/session.js';
import { counted, nameOf } from '../shell/words.js';

type Rated = Pick<Schemas['PlayerRating'], 'displayRating' | 'provisional'>;

const NEWCOMER = 1500;
const CHARTED_GAMES = 100;

export function ratingText({ displayRating, provisional }: Rated): string {
  return `${displayRating}${provisional ? '?' : ''}`;
}

export function RatingPanel({ user }: { user: Schemas['User'] }): JSX.Element {
  const path = { player: user.id };
  const query = useQuery({
    queryKey: ['rating', user.id],
    queryFn: () =>
      Promise.all([
        api().get('/v1/users/{player}/rating', { params: { path } }),
        api().get('/v1/users/{player}/rating/history', {
          params: { path, query: { limit: CHARTED_GAMES } },
        }),
      ]),
  });
  const rating = query.data?.[0];
  return (
    <Panel title={rating?.games ? `Rated ${ratingText(rating)}` : 'Rating'}>
      <Loaded query={query}>
        {([{ games, provisional }, { items }]) => (
          <>
            <p class="hint">
              {games === 0
                ? `No rated game yet. Everyone starts at ${NEWCOMER}.`
                : `From ${counted(games, 'rated game')}.`}
              {games > 0 && provisional && ' The question mark means that it is provisional.'}
            </p>
            {items.length > 0 && (
              <History
                name={nameOf(user)}
                ratings={[
                  ...(items.length === games ? [NEWCOMER] : []),
                  ...items.map(({ displayRating }) => displayRating).reverse(),
                ]}
              />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function History({ name, ratings }: { name: string; ratings: number[] }): JSX.Element {
  const last = ratings.length - 1;
  const [picked, setPicked] = useState(last);
  const range = [Math.min(...ratings) - 10, Math.max(...ratings) + 10] as const;
  return (
    <Chart
      title="Rating"
      step="game"
      points={ratings.map((rating) => [rating])}
      range={range}
      say={String}
      names={[name]}
      turn={picked}
      last={last}
      onPick={setPicked}
    />
  );
}

import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { ReadFailure } from '../controls/loaded.js';
import { Chart } from '../replay/chart.js';
import { Panel } from '../shell/page.js';
import { api } from '../shell/session.js';
import { gamePath } from '../shell/site.js';
import { counted, dateOf, nameOf } from '../shell/words.js';

/** Nothing until one of the player's games has been reviewed. */
export function PointsLost({ user }: { user: Schemas['User'] }): JSX.Element {
  const query = useQuery({
    queryKey: ['reviewed', user.id],
    queryFn: () =>
      api().get('/v1/users/{player}/reviews', { params: { path: { player: user.id } } }),
  });
  const games = query.data?.items.toReversed() ?? [];
  const last = games.length - 1;
  const [picked = last, setPicked] = useState<number>();
  const game = games[picked];
  if (!game) return <ReadFailure query={query} />;
  return (
    <Panel title="Reviewed games">
      <Chart
        title="Points lost by mistakes"
        step="game"
        points={games.map(({ pointsLost }) => [pointsLost])}
        say={(points) => points.toFixed(0)}
        names={[nameOf(user)]}
        turn={picked}
        last={last}
        onPick={setPicked}
      />
      <Link href={gamePath(game.gameId)}>
        {counted(game.mistakes, 'mistake')} in the game of {dateOf(game.endedAt)}
      </Link>
    </Panel>
  );
}

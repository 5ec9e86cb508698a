import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { Action } from '../controls/action.js';
import { ReadFailure } from '../controls/loaded.js';
import { useGoToGame } from '../game/game-query.js';
import { orNone } from '../shell/queries.js';
import { api, at } from '../shell/session.js';
import { gamePath } from '../shell/site.js';

export function Rematch({ id }: { id: string }): JSX.Element | null {
  const goToGame = useGoToGame();
  const query = useQuery({
    queryKey: ['rematch', id],
    queryFn: () => api().get('/v1/games/{id}/rematch', at(id)).catch(orNone),
    refetchInterval: ({ state }) => state.data?.status === 'open' && 4000,
  });
  const rematch = query.data;
  if (rematch === undefined) return <ReadFailure query={query} />;
  if (rematch?.seated)
    return (
      <Link class="button" href={gamePath(rematch.id)}>
        Go to the rematch
      </Link>
    );
  if (rematch && rematch.status !== 'open')
    return <p class="hint">The rematch was dealt without you.</p>;
  return (
    <Action run={() => api().post('/v1/games/{id}/rematch', at(id)).then(goToGame)}>
      {rematch ? 'Join the rematch' : 'Rematch'}
    </Action>
  );
}

import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { Loaded } from '../controls/loaded.js';
import { useUnread } from '../shell/inbox.js';
import { Panel } from '../shell/page.js';
import { api, at } from '../shell/session.js';
import { gamePath } from '../shell/site.js';
import { GameRow } from './game-row.js';

const MOST_SHOWN = 10;

/** A message may come to a game that ended long ago, and is in no other list. */
export function UnreadChats(): JSX.Element | null {
  const query = useUnread();
  if (!query.data?.items.length && !query.error) return null;
  return (
    <Panel title="New messages">
      <Loaded query={query}>
        {({ items }) => (
          <ul class="rows">
            {items.slice(0, MOST_SHOWN).map(({ gameId }) => (
              <UnreadChat key={gameId} id={gameId} />
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}

function UnreadChat({ id }: { id: string }): JSX.Element {
  const { data } = useQuery({
    queryKey: ['home', 'game', id],
    queryFn: () => api().get('/v1/games/{id}', at(id)),
  });
  return data ? (
    <GameRow game={data} />
  ) : (
    <li>
      <Link href={gamePath(id)} class="row">
        One of your tables
      </Link>
    </li>
  );
}

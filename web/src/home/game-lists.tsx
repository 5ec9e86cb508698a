import type { operations, Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Paged, Rows } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { api } from '../shell/session.js';
import { GameRow } from './game-row.js';

type Filter = NonNullable<operations['listGames']['parameters']['query']>;

interface Props {
  filter: Filter;
  none: string;
  row?: (game: Schemas['Game']) => JSX.Element;
}

const rowOf = (game: Schemas['Game']): JSX.Element => <GameRow key={game.id} game={game} />;

/** The server filters and orders it, so "none" means none. */
export function GameList({ filter, none, row = rowOf }: Props): JSX.Element {
  return (
    <Paged
      queryKey={['home', 'games', filter]}
      page={(cursor) => api().get('/v1/games', { params: { query: { ...filter, cursor } } })}
    >
      {(games) => <Rows none={none}>{games.map(row)}</Rows>}
    </Paged>
  );
}

export function MyOtherGames({ me: { id: player } }: { me: Schemas['User'] }): JSX.Element {
  return (
    <Panel title="Your other games">
      <h3>Waiting for another’s move</h3>
      <GameList filter={{ player, status: 'playing', myTurn: false }} none="None." />
      <h3>Waiting for players</h3>
      <GameList filter={{ player, status: 'open' }} none="None." />
      <h3>Lately ended</h3>
      <GameList filter={{ player, seated: true, order: 'ended', limit: 5 }} none="None yet." />
    </Panel>
  );
}

export function OpenTables(): JSX.Element {
  return (
    <Panel title="Open tables">
      <GameList
        filter={{ status: 'open', joinable: true, limit: 20 }}
        none="Nobody is looking for players."
      />
    </Panel>
  );
}

export function PublicGames(): JSX.Element {
  return (
    <Panel title="Watch">
      <GameList
        filter={{ status: 'playing', seated: false, limit: 5 }}
        none="No public game is under way."
      />
      <Link href={PAGES.archive}>Finished games</Link>
    </Panel>
  );
}

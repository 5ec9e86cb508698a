import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Loaded } from '../controls/loaded.js';
import { FinishedGame } from '../replay/finished-game.js';
import { useOutOfTouch } from '../shell/out-of-touch.js';
import { Page } from '../shell/page.js';
import { isStatus } from '../shell/session.js';
import { Table } from '../table/table.js';
import { useGame } from './game-query.js';
import { HiddenGame } from './hidden-game.js';
import { Lobby } from './lobby.js';

/** One address for a game's whole life: its lobby, its table, then its replay. */
export function GamePage({ id }: { id: string }): JSX.Element {
  const query = useGame(id);
  const game = query.data;
  // A query forgets its error while it reads again, and the page for a hidden game would lose what was typed.
  const refusal = useRef<Error | null>(null);
  if (isStatus(query.error, 404)) refusal.current = query.error;
  else if (query.isSuccess) refusal.current = null;
  useOutOfTouch(game !== undefined && query.isError && !refusal.current);
  if (refusal.current) return <HiddenGame id={id} refusal={refusal.current} />;
  if (!game) {
    return (
      <Page title="Game" kind="bare">
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  }
  if (!game.position) return <Lobby game={game} />;
  return game.status === 'playing' ? (
    <Table game={game} position={game.position} />
  ) : (
    <FinishedGame game={game} />
  );
}

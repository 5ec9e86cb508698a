import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { OriginalLink } from '../game/origin.js';
import { GameList } from '../home/game-lists.js';
import { GameRow } from '../home/game-row.js';
import { Panel } from '../shell/page.js';

const rowOf = (game: Schemas['Game']): JSX.Element => (
  <GameRow key={game.id} game={game}>
    <OriginalLink game={game} />
  </GameRow>
);

/** The archive leaves out imports and branches, so their owner finds them here. */
export function OtherGames({ me: { id: player } }: { me: Schemas['User'] }): JSX.Element {
  return (
    <Panel title="Imports, and games played on from a replay">
      <GameList filter={{ player, origin: 'import', limit: 5 }} none="You have imported no game." />
      <GameList
        filter={{ player, origin: 'branch', limit: 5 }}
        none="You have played on from no replay."
        row={rowOf}
      />
    </Panel>
  );
}

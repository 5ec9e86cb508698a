import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Action } from '../controls/action.js';
import { useGoToGame } from '../game/game-query.js';
import { refresh } from '../shell/queries.js';
import { api, at } from '../shell/session.js';
import { nameOf, termsOf } from '../shell/words.js';

export function Invitation({ invitation }: { invitation: Schemas['Invitation'] }): JSX.Element {
  const { from, game } = invitation;
  const goToGame = useGoToGame();
  return (
    <div class="invitation">
      <p>
        <b>{nameOf(from)}</b> invites you to {game.rematchOf ? 'a rematch' : 'a table'} for{' '}
        {game.size}. <span class="hint">{termsOf(game)}</span>
      </p>
      <div class="buttons">
        <Action
          look="primary"
          run={() => api().post('/v1/games/{id}/join', at(game.id)).then(goToGame)}
        >
          Take a seat
        </Action>
        <Action
          ask={`Decline? ${nameOf(from)} will see that, and cannot invite you to this table again.`}
          run={() =>
            api()
              .post('/v1/games/{id}/decline', at(game.id))
              .then(() => refresh('home'))
          }
        >
          Decline
        </Action>
      </div>
    </div>
  );
}

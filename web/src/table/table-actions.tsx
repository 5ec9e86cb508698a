import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Action } from '../controls/action.js';
import { showGame } from '../game/game-query.js';
import { Origin } from '../game/origin.js';
import { leavingCallsOff } from '../game/other-people.js';
import { api, at } from '../shell/session.js';
import { duration, nameOf, termsOf } from '../shell/words.js';

export function TableActions({ game }: { game: Schemas['Game'] }): JSX.Element {
  const { id, you, players, position, deadline, turnSeconds } = game;
  const isPlaying = you !== null && !players[you]?.left;
  const mover = players[position?.toMove ?? 0];
  const remove = (player: string): Promise<void> =>
    api()
      .post('/v1/games/{id}/players/{player}/remove', { params: { path: { id, player } } })
      .then(showGame);
  return (
    <section class="panel" aria-label="This table">
      <p class="hint">
        Turn {position?.turn} · {termsOf(game)}
      </p>
      <Origin game={game} />
      {isPlaying && (
        <div class="buttons">
          {/* First, so that it stays in place while the others come and go. */}
          <Action
            look="danger"
            ask={resignQuestion(game)}
            run={() => api().post('/v1/games/{id}/resign', at(id)).then(showGame)}
          >
            Resign
          </Action>
          {deadline && turnSeconds && mover?.seat !== you && (
            <Action
              run={() =>
                api()
                  .post('/v1/games/{id}/more-time', { ...at(id), body: { seconds: turnSeconds } })
                  .then(showGame)
              }
            >
              Give {duration(turnSeconds)} more
            </Action>
          )}
          {players
            .filter(({ removable, seat }) => removable && seat !== you)
            .map((player) => (
              <Action
                key={player.seat}
                look="danger"
                ask={`Put ${nameOf(player)} out of the game for good? ${leavingCallsOff(game, player.seat) ? 'That calls the game off for everyone.' : 'They place last.'}`}
                run={() => remove(player.seatId)}
              >
                Remove {nameOf(player)}
              </Action>
            ))}
        </div>
      )}
    </section>
  );
}

function resignQuestion(game: Schemas['Game']): string {
  if (leavingCallsOff(game))
    return 'Resign? You have not moved yet, so this calls the game off for everyone.';
  return 'Resign? You place last, and cannot come back. If others play on, a bot takes your seat.';
}

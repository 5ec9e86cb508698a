import { useQuery } from '@tanstack/preact-query';
import { sameMove } from 'goat-n-goat/engine';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SignInLink } from '../account/sign-in.js';
import { Action } from '../controls/action.js';
import { ReadFailure } from '../controls/loaded.js';
import { useGoToGame } from '../game/game-query.js';
import { Deeds, Told } from '../game/story.js';
import { Result } from '../replay/result.js';
import { api, me } from '../shell/session.js';
import { Board } from '../table/board.js';
import { Badges } from '../table/marks.js';
import { playedHere, useMyTurn } from '../table/use-turn.js';
import { askBots } from './bots.js';
import { type Course, NO_COURSE } from './course.js';
import { type LocalGame, recordFor, shown, sinceMyMove, undone, withMove } from './local-game.js';
import { OF_THE_BOTS, useBotTurns } from './use-local-game.js';

interface Props {
  local: LocalGame;
  onChange: (local: LocalGame) => void;
  course?: Course;
  /** Beside the board. */
  children: ComponentChildren;
}

/** The real table, on a game that the server knows nothing of. Only such a game gets hints. */
export function LocalTable({ local, onChange, course = NO_COURSE, children }: Props): JSX.Element {
  const game = shown(local);
  const { position } = game;
  const picked = useMyTurn(game, position);
  const thinking = useBotTurns(local, onChange, course.script);
  const lesson = course.lessonAt(position, picked);
  const isAllowed = !lesson?.move || (picked.move !== null && sameMove(picked.move, lesson.move));
  const mine = playedHere(picked, isAllowed ? (move) => onChange(withMove(local, move)) : null);

  const [hintedAt, setHintedAt] = useState<LocalGame | null>(null);
  const hint = useQuery({
    ...OF_THE_BOTS,
    queryKey: ['hint', local.id, local.events],
    enabled: hintedAt === local,
    queryFn: () => askBots((bots) => bots.hint(local.events, 0)),
  });
  const before = undone(local);
  const undo = before && before.events.length > course.script.length && (
    <button onClick={() => onChange(before)}>Undo</button>
  );

  return (
    <div class="game">
      <Board
        game={game}
        position={position}
        mine={mine}
        marks={{ advised: lesson?.move ?? hint.data?.move }}
        bar={game.result !== null && <KeepGame local={local}>{undo}</KeepGame>}
      >
        {game.result ? (
          <Result game={game} />
        ) : (
          <section class="area area-news advice" aria-label="Advice" tabIndex={0}>
            <header>
              <h2>{lesson?.title ?? (hint.data ? 'Hint' : 'Since your last move')}</h2>
              {!lesson?.move && (
                <div class="buttons">
                  {mine.turn && !hint.data && (
                    <button aria-busy={hint.isFetching} onClick={() => setHintedAt(local)}>
                      Hint
                    </button>
                  )}
                  {undo}
                </div>
              )}
            </header>
            <div role="status">
              {hint.data ? (
                <>
                  <p>
                    <Badges marks={['advised']} /> <Deeds move={hint.data.move} />
                  </p>
                  <p>{hint.data.reason}</p>
                  {hint.data.other && (
                    <p class="hint">
                      The other move: <Deeds move={hint.data.other} />
                    </p>
                  )}
                </>
              ) : (
                <>
                  {lesson && <p>{lesson.text}</p>}
                  {!lesson?.move &&
                    sinceMyMove(local).map((event) => (
                      <p key={event.version} class="story">
                        <Told event={event} game={game} />
                      </p>
                    ))}
                </>
              )}
            </div>
            <ReadFailure query={thinking.error ? thinking : hint} />
          </section>
        )}
      </Board>
      <div class="side">{children}</div>
    </div>
  );
}

function KeepGame({
  local,
  children,
}: {
  local: LocalGame;
  children: ComponentChildren;
}): JSX.Element {
  const goToGame = useGoToGame();
  const name = me.value?.name;
  return (
    <section class="area-bar turn-bar actions advice" aria-label="After the game">
      {name ? (
        <Action
          look="primary"
          run={() =>
            api()
              .post('/v1/records', { body: recordFor(local, name) })
              .then(goToGame)
          }
        >
          Keep this game
        </Action>
      ) : (
        <SignInLink look="button primary">Sign up to keep this game</SignInLink>
      )}
      {children}
    </section>
  );
}

import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Loaded } from '../controls/loaded.js';
import { ChatIfAny, UnreadButton } from '../game/chat.js';
import { NextGame } from '../game/next-game.js';
import { Notes } from '../game/notes.js';
import { Page } from '../shell/page.js';
import { api, me } from '../shell/session.js';
import { listed, namesAt } from '../shell/words.js';
import { Branching } from './branching.js';
import { Mistake } from './mistake.js';
import { Rematch } from './rematch.js';
import { useReplayView } from './replay-view.js';
import { Replay, shownTurn } from './replay.js';
import { Result } from './result.js';
import { ReviewPanel, useReview } from './review.js';
import { Sharing } from './sharing.js';
import { useReplay } from './use-replay.js';

export function FinishedGame({ game }: { game: Schemas['Game'] }): JSX.Element {
  const { id, you } = game;
  const view = useReplayView();
  const query = useReplay(id, view, (query) =>
    api().get('/v1/games/{id}/replay', { params: { path: { id }, query } }),
  );
  const review = useReview(game, view.seat);
  const judged = review.data?.moves.find(({ turn, better }) => turn === view.mistake && better);
  if (judged) {
    const close = (): void => {
      view.setTurn(judged.turn);
      view.setMistake(undefined);
    };
    return (
      <Page title={`Turn ${judged.turn} of ${listed(namesAt(game))}`} kind="bare">
        <Mistake game={game} judged={judged} onClose={close} />
      </Page>
    );
  }
  const result = (
    <Result game={game}>
      <NextGame after={id} />
      {you !== null && <Rematch id={id} />}
      <UnreadButton id={id} />
    </Result>
  );
  return (
    <Page title={listed(namesAt(game))} kind="bare">
      <Loaded query={query}>
        {({ replay, ...sight }) => (
          // A replay is read once, and its players may have changed their names since.
          <Replay
            {...sight}
            replay={{ ...replay, game }}
            review={review.data}
            view={view}
            result={result}
          >
            {game.result && (
              <ReviewPanel game={game} query={review} seat={view.seat} onPick={view.setMistake} />
            )}
            {me.value && game.result && (
              <Branching
                game={game}
                turns={shownTurn(replay, view)}
                isOver={shownTurn(replay, view) === replay.positions.length - 1}
              />
            )}
            <Sharing game={game} view={view} />
            <ChatIfAny game={game} />
            {you !== null && <Notes id={id} />}
          </Replay>
        )}
      </Loaded>
    </Page>
  );
}

import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Action } from '../controls/action.js';
import { Loaded } from '../controls/loaded.js';
import { Chat } from '../game/chat.js';
import { hasOtherPeople } from '../game/other-people.js';
import { useGoToGame } from '../game/game-query.js';
import { NextGame } from '../game/next-game.js';
import { Notes } from '../game/notes.js';
import { Page } from '../shell/page.js';
import { api, at, me } from '../shell/session.js';
import { listed, namesAt } from '../shell/words.js';
import { Branching } from './branching.js';
import { ImportRecord } from './import-record.js';
import { Replay, shownTurn } from './replay.js';
import { Result } from './result.js';
import { ReviewPanel, useReview } from './review.js';
import { Sharing } from './sharing.js';
import { useReplayView } from './replay-view.js';
import { useReplay } from './use-replay.js';

export function FinishedGame({ game }: { game: Schemas['Game'] }): JSX.Element {
  const { id, you } = game;
  const view = useReplayView();
  const goToGame = useGoToGame();
  const query = useReplay(id, view, (query) =>
    api().get('/v1/games/{id}/replay', { params: { path: { id }, query } }),
  );
  const review = useReview(game).data;
  const result = (
    <Result game={game}>
      <NextGame after={id} />
      {you !== null && (
        <Action run={() => api().post('/v1/games/{id}/rematch', at(id)).then(goToGame)}>
          {game.rematchId ? 'Join the rematch' : 'Rematch'}
        </Action>
      )}
    </Result>
  );
  return (
    <Page title={listed(namesAt(game))} kind="bare">
      <Loaded query={query}>
        {({ replay, ...sight }) => (
          <Replay {...sight} replay={replay} review={review} view={view} result={result}>
            {review !== undefined && (
              <ReviewPanel game={game} review={review} onPick={view.setTurn} />
            )}
            {me.value && game.result && (
              <Branching
                game={game}
                turns={shownTurn(replay, view)}
                isOver={shownTurn(replay, view) === replay.positions.length - 1}
              />
            )}
            <Sharing game={game} view={view} />
            {hasOtherPeople(game) && <Chat id={id} />}
            {you !== null && <Notes id={id} />}
            {me.value && <ImportRecord />}
          </Replay>
        )}
      </Loaded>
    </Page>
  );
}

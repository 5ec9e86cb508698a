import { useMutation, useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import { type Move, moveIn, sameMove } from 'goat-n-goat/engine';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Action } from '../controls/action.js';
import { Loaded } from '../controls/loaded.js';
import { Refusal } from '../controls/refusal.js';
import { useGoToGame } from '../game/game-query.js';
import { Deeds } from '../game/story.js';
import { askBots } from '../learn/bots.js';
import { api, at, me } from '../shell/session.js';
import { percent } from '../shell/words.js';
import { Board } from '../table/board.js';
import { NOTHING_PICKED } from '../table/draft.js';
import { Badges } from '../table/marks.js';
import { playedHere, useMyTurn } from '../table/use-turn.js';
import { sameSeats } from './branching.js';

interface Props {
  game: Schemas['Game'];
  judged: Schemas['ReviewedMove'];
  onClose: () => void;
}

/** The position before a mistake, as its player saw it. */
export function Mistake(props: Props): JSX.Element {
  const {
    game,
    judged: { seat, turn },
  } = props;
  const query = useQuery({
    queryKey: ['replay', game.id, seat],
    queryFn: () =>
      api().get('/v1/games/{id}/replay', { params: { path: { id: game.id }, query: { seat } } }),
    staleTime: Infinity,
  });
  useEffect(() => scrollTo(0, 0), [turn]);
  return (
    <Loaded query={query}>{(replay) => <Lesson key={turn} {...props} replay={replay} />}</Loaded>
  );
}

function Lesson({
  game,
  judged,
  onClose,
  replay,
}: Props & { replay: Schemas['Replay'] }): JSX.Element {
  const { seat, turn } = judged;
  const events = replay.steps.map(({ event }) => event);
  const playedAt = events.findIndex((event) => event.type === 'turn-played' && event.turn === turn);
  const position = replay.positions[turn - 1] as Schemas['Position'];
  const then = {
    ...game,
    id: `${game.id} again`,
    you: seat,
    position,
    deadline: null,
    players: game.players.map((player) => ({ ...player, left: null, nextMissForfeits: false })),
  };

  const [isTrying, setIsTrying] = useState(false);
  const retrial = useMutation({
    mutationFn: (move: Move) =>
      askBots((bots) => bots.judge(position, events.slice(0, playedAt), move)),
  });
  const picked = useMyTurn(then, position);
  const mine = playedHere(picked, (move) => {
    setIsTrying(false);
    retrial.mutate(move);
  });
  const tryAgain = (): void => {
    retrial.reset();
    picked.setDraft(NOTHING_PICKED);
    setIsTrying(true);
  };

  const goToGame = useGoToGame();
  const playOn = (): Promise<void> =>
    api()
      .post('/v1/games/{id}/branches', {
        ...at(game.id),
        body: {
          turns: turn - 1,
          seats: sameSeats(game, seat),
          deck: 'shuffled',
          turnSeconds: null,
        },
      })
      .then(goToGame);

  const played = retrial.variables ?? moveIn(events[playedAt] as Schemas['TurnPlayedEvent']);
  const verdict = retrial.isIdle ? judged : retrial.data;
  const better = verdict?.better ? moveIn(verdict.better) : null;
  const isAdvised = judged.better && sameMove(played, moveIn(judged.better));

  return (
    <div class="game">
      <Board
        game={then}
        position={position}
        mine={isTrying ? mine : { ...mine, turn: null, preview: undefined, draft: NOTHING_PICKED }}
        marks={
          isTrying ? {} : verdict && !better ? { advised: played } : { advised: better, played }
        }
        bar={
          !isTrying && (
            <section class="area-bar turn-bar actions" aria-label="What next">
              <button class="primary" onClick={tryAgain}>
                Try again
              </button>
              {me.value && <Action run={playOn}>Play on from here</Action>}
              <button onClick={onClose}>Back</button>
            </section>
          )
        }
      >
        <section class="area area-news advice" aria-label="Advice" tabIndex={0}>
          <div role="status">
            {isTrying && (
              <p>Pick another move for turn {turn}, and confirm it to have it judged.</p>
            )}
            {retrial.isPending && <p>Judging your move…</p>}
            {!isTrying && verdict && !better && (
              <p>
                <b>
                  {isAdvised
                    ? 'That is the move that the review advises.'
                    : 'That is a good move. No other is clearly better.'}
                </b>
              </p>
            )}
            {!isTrying && verdict && better && (
              <>
                <p>
                  <b class="warning">
                    {retrial.isIdle ? `Turn ${turn}` : 'That move'} gave up {lossOf(verdict)}.
                  </b>
                </p>
                <p>
                  <Badges marks={['played']} /> <Deeds move={played} />
                </p>
                <p>
                  <Badges marks={['advised']} /> <Deeds move={better} />
                </p>
                <p>{verdict.reason}</p>
              </>
            )}
          </div>
          <Refusal error={retrial.error} />
          {isTrying && <button onClick={() => setIsTrying(false)}>Show the advice</button>}
        </section>
      </Board>
    </div>
  );
}

function lossOf({
  cost,
  chanceLost,
}: Pick<Schemas['ReviewedMove'], 'cost' | 'chanceLost'>): string {
  const losses = [
    chanceLost && `a ${percent(chanceLost)} chance of winning`,
    cost && `${cost.toFixed(1)} points`,
  ];
  return losses.filter(Boolean).join(' and ');
}

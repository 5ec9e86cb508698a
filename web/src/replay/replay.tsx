import type { Schemas } from 'goat-n-goat/client';
import type { ComponentChildren, JSX } from 'preact';
import { Chips, inOrder } from '../art/pieces.js';
import { Select } from '../controls/fields.js';
import { Refusal } from '../controls/refusal.js';
import { Origin } from '../game/origin.js';
import { Told } from '../game/story.js';
import { Panel } from '../shell/page.js';
import { namesAt, percent } from '../shell/words.js';
import { Cards, Row } from '../table/cards.js';
import { Mountains } from '../table/mountains.js';
import { Rivals, Seat } from '../table/seats.js';
import { Chart } from './chart.js';
import type { ReplayView } from './replay-view.js';

import { Stepper } from './stepper.js';
import type { Sight } from './use-replay.js';

interface Props extends Sight {
  review?: Schemas['Review'] | null;
  view: ReplayView;

  result: ComponentChildren;
  children?: ComponentChildren;
}

export function shownTurn({ positions }: Schemas['Replay'], { turn }: ReplayView): number {
  return Math.min(turn ?? Infinity, positions.length - 1);
}

/** A whole game is in hand, so stepping through it asks the server nothing. */
export function Replay(props: Props): JSX.Element {
  const { replay, refusal, review, view, result, children } = props;
  const { game, positions, steps, scores } = replay;
  const turn = shownTurn(replay, view);
  const position = positions[turn] as Schemas['Position'];
  const names = namesAt(game);
  const near = props.seat ?? game.you;
  const isMistake = review?.moves.some((move) => move.turn === turn && move.better);
  const charted = { names, turn, last: positions.length - 1, onPick: view.setTurn };
  return (
    <div class="game">
      <div class="board">
        <Rivals game={game} position={position} near={near} />
        {near !== null && (
          <>
            <Seat game={game} position={position} seat={near} isNear />
            <Cards
              area="hand"
              title={near === game.you ? 'Your hand' : `The hand of ${names[near] ?? ''}`}
              cards={inOrder(position.seats[near]?.hand ?? [])}
            />
          </>
        )}
        <Mountains position={position} />
        <Row position={position} />
        {result}
        <section class="area-bar turn-bar replay-bar" aria-label="Replay">
          <div class="story" role="status" tabIndex={0}>
            {steps
              .filter(({ turns }) => turns === turn)
              .map(({ event }) => (
                <p key={event.version}>
                  <Told event={event} game={game} />{' '}
                  {event.type === 'turn-played' && isMistake && (
                    <button onClick={() => view.setMistake(turn)}>See a better move</button>
                  )}
                </p>
              ))}
          </div>
          <Stepper turn={turn} last={positions.length - 1} setTurn={view.setTurn} />
        </section>
      </div>
      <div class="side">
        <section class="panel" aria-label="Point of view">
          <Origin game={game} />
          <Select
            name="seat"
            label="Look as"
            initial={view.seat ?? ''}
            choices={[['', 'All cards open'], ...names.map((name, seat) => [seat, name] as const)]}
            onPick={(value) => view.setSeat(value ? Number(value) : undefined)}
          />
          <Refusal error={refusal} />
          {position.deck && position.deck.length > 0 && (
            <p class="story">
              Next from the deck:{' '}
              {position.deck.slice(0, 5).map((card, at) => (
                <Chips key={at} cards={[card]} />
              ))}
            </p>
          )}
        </section>
        <Panel title="How it went">
          <Chart {...charted} title="Scores" points={scores} say={String} />
          {review && review.chances.length > 0 && (
            <Chart
              {...charted}
              title="Chances of winning"
              points={review.chances}
              range={[0, 1]}
              say={percent}
            />
          )}
        </Panel>
        {children}
      </div>
    </div>
  );
}

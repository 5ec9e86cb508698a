import type { Schemas } from 'goat-n-goat/client';
import { HAND_LIMIT } from 'goat-n-goat/engine';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { inOrder } from '../art/pieces.js';
import { Cards, type Picking, Row } from './cards.js';
import {
  type Draft,
  heldAfter,
  nextStep,
  optionOf,
  pickClaim,
  pickDiscard,
  pickPlay,
  pickTake,
  type Turn,
} from './draft.js';
import { type MarkedMoves, marksOf } from './marks.js';
import { Mountains } from './mountains.js';
import { Rivals, Seat } from './seats.js';
import { TurnBar } from './turn-bar.js';
import type { MyTurn } from './use-turn.js';

interface Props {
  game: Schemas['Game'];
  position: Schemas['Position'];
  mine: MyTurn;
  marks?: MarkedMoves;
  /** In place of the bar that confirms a move. */
  bar?: JSX.Element | false;
  /** The news, whose place the cards to discard from take, so that nothing else has to move. */
  children: ComponentChildren;
}

/** A running game. Its parts stand in the order of a turn's steps, so that Tab leads through a move. */
export function Board({ game, position, mine, marks = {}, bar, children }: Props): JSX.Element {
  const start = useRef<HTMLParagraphElement>(null);
  const { you } = game;
  const { turn, draft, setDraft } = mine;
  const option = turn && optionOf(turn, draft);
  const step = turn && nextStep(turn, draft).name;
  const picking = (
    part: 'play' | 'take' | 'discard',
    pick: (turn: Turn, draft: Draft, at: number) => Draft,
  ): Picking | undefined =>
    turn
      ? {
          picked: draft[part],
          isNext: step === part,
          pick: (at) => setDraft(pick(turn, draft, at)),
        }
      : undefined;
  return (
    <div class="board">
      <Rivals game={game} position={position} near={you} />
      {you !== null && (
        <>
          <Seat game={game} position={position} seat={you} isNear preview={mine.preview} />
          <Cards
            area="hand"
            title="Your hand"
            cards={inOrder(position.seats[you]?.hand ?? [])}
            picking={picking('play', pickPlay)}
            marks={marksOf(marks, 'play')}
          >
            <p ref={start} tabIndex={-1} class="hint">
              {position.seats[you]?.handCount} of at most {HAND_LIMIT}
            </p>
          </Cards>
        </>
      )}
      <Mountains
        position={position}
        marks={marks}
        claiming={{
          claims: option?.claims ?? [],
          picked: draft.claim,
          pick: (mountain) => setDraft(pickClaim(draft, mountain)),
        }}
      />
      <Row
        position={position}
        picking={option ? picking('take', pickTake) : undefined}
        marks={marksOf(marks, 'take')}
      />
      {option && option.discardCount > 0 && step !== 'take' ? (
        <Cards
          area="discard"
          title="Discard"
          cards={heldAfter(turn, draft)}
          picking={picking('discard', pickDiscard)}
          marks={marksOf(marks, 'discard')}
        />
      ) : (
        children
      )}
      {bar || (
        <TurnBar
          game={game}
          mine={mine}
          onDone={() => start.current?.focus({ preventScroll: true })}
        />
      )}
    </div>
  );
}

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
import { Mountains } from './mountains.js';
import { Rivals, Seat } from './seats.js';
import { TurnBar } from './turn-bar.js';
import { useMyTurn } from './use-turn.js';

/** A running game. Its parts stand in the order of a turn's steps, so that Tab leads through a move. */
export function Board({
  game,
  position,
  children,
}: {
  game: Schemas['Game'];
  position: Schemas['Position'];
  /** The news, whose place the cards to discard from take, so that nothing else has to move. */
  children: ComponentChildren;
}): JSX.Element {
  const mine = useMyTurn(game, position);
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
          >
            <p ref={start} tabIndex={-1} class="hint">
              {position.seats[you]?.handCount} of at most {HAND_LIMIT}
            </p>
          </Cards>
        </>
      )}
      <Mountains
        position={position}
        claiming={{
          claims: option?.claims ?? [],
          picked: draft.claim,
          pick: (mountain) => setDraft(pickClaim(draft, mountain)),
        }}
      />
      <Row position={position} picking={option ? picking('take', pickTake) : undefined} />
      {option && option.discardCount > 0 && step !== 'take' ? (
        <Cards
          area="discard"
          title="Discard"
          cards={heldAfter(turn, draft)}
          picking={picking('discard', pickDiscard)}
        />
      ) : (
        children
      )}
      <TurnBar
        game={game}
        mine={mine}
        onDone={() => start.current?.focus({ preventScroll: true })}
      />
    </div>
  );
}

import type { Schemas } from 'goat-n-goat/client';
import { passesFor } from 'goat-n-goat/engine';
import type { ComponentChildren, JSX } from 'preact';
import { CardFace } from '../art/pieces.js';
import { counted } from '../shell/words.js';

import { Badges, type Marks } from './marks.js';

export interface Picking {
  picked: readonly number[];
  pick: (at: number) => void;
  /** The move needs more of these. */
  isNext: boolean;
}

interface Props {
  area: 'hand' | 'row' | 'discard';
  title: string;
  cards: readonly Schemas['Card'][];
  picking?: Picking;
  marks?: Marks;
  /** Shown opposite the title. */
  children?: ComponentChildren;
}

export function Cards({ area, title, cards, picking, marks, children }: Props): JSX.Element {
  const badges = (at: number): JSX.Element => <Badges marks={marks?.(cards, at) ?? []} />;
  return (
    <section class={`area area-${area} ${picking?.isNext ? 'next' : ''}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {children}
      </header>
      <div class="cards">
        {cards.map((card, at) =>
          picking ? (
            <button
              key={at}
              class="pick"
              aria-pressed={picking.picked.includes(at)}
              onClick={() => picking.pick(at)}
            >
              <CardFace card={card} />
              {badges(at)}
            </button>
          ) : (
            <span key={at} class="still">
              <CardFace card={card} />
              {badges(at)}
            </span>
          ),
        )}
      </div>
    </section>
  );
}

export function Row({
  position,
  picking,
  marks,
}: {
  position: Schemas['Position'];
  picking?: Picking;
  marks?: Marks;
}): JSX.Element {
  return (
    <Cards area="row" title="The row" cards={position.row} picking={picking} marks={marks}>
      <p class="hint">{nearnessOfEnd(position)}</p>
    </Cards>
  );
}

function nearnessOfEnd({
  toMove,
  finalTurnsLeft,
  deckCount,
  pass,
  seats,
  rules,
}: Schemas['Position']): string {
  if (toMove === null) return 'The game is over';
  if (finalTurnsLeft !== null) return `Final round: ${counted(finalTurnsLeft, 'turn')} to go`;
  const deck = `${counted(deckCount, 'card')} in the deck`;
  if (pass < passesFor(seats.length)) return `${deck}, then a reshuffle`;
  return `${deck}, then ${rules.finalRound ? 'a final round' : 'the game ends'}`;
}

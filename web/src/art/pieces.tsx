import type { Schemas } from 'goat-n-goat/client';
import { colorOf, COLORS } from 'goat-n-goat/engine';
import type { JSX } from 'preact';
import { counted } from '../shell/words.js';
import { Emblem } from './emblem.js';
import { Goat } from './goat.js';

type Card = Schemas['Card'];
type Color = Schemas['Color'];

export function cardName(card: Card): string {
  return `${colorOf(card)} ${card.slice(1)}`;
}

export function mountainName({ color, value }: Schemas['Mountain']): string {
  return `${color} ${value}`;
}

/** For display: by number, since a play is of one number. */
export function inOrder(cards: readonly Card[]): Card[] {
  const rank = (card: Card): number => Number(card[1]) * 3 + COLORS.indexOf(colorOf(card));
  return cards.toSorted((a, b) => rank(a) - rank(b));
}

export function CardFace({ card }: { card: Card }): JSX.Element {
  const color = colorOf(card);
  return (
    <span class={`card ${color}`} role="img" aria-label={cardName(card)}>
      <span class="index">
        {card[1]}
        <Emblem color={color} />
      </span>
      <Goat color={color} />
    </span>
  );
}

/** Cards small enough for a line of text. */
export function Chips({ cards }: { cards: readonly Card[] }): JSX.Element {
  return (
    <span class="chips">
      {inOrder(cards).map((card, at) => (
        <span key={at} class={`chip ${colorOf(card)}`} role="img" aria-label={cardName(card)}>
          {card[1]}
          <Emblem color={colorOf(card)} />
        </span>
      ))}
    </span>
  );
}

export function HiddenChips({ count }: { count: number }): JSX.Element {
  return (
    <span class="chips" role="img" aria-label={counted(count, 'unknown card')}>
      {Array.from({ length: count }, (_, at) => (
        <span key={at} class="chip back">
          ?
        </span>
      ))}
    </span>
  );
}

export function MountainChip({ mountain }: { mountain: Schemas['Mountain'] }): JSX.Element {
  return (
    <span
      class={`summit ${mountain.color}`}
      role="img"
      aria-label={`the ${mountainName(mountain)} mountain`}
    >
      {mountain.value}
      <Emblem color={mountain.color} />
    </span>
  );
}

/** What matters of a flock: how many goats it has, and the number on top. */
export function Flock({
  color,
  numbers,
  isForeseen,
}: {
  color: Color;
  numbers: readonly number[];
  /** It is what the picked move would leave. */
  isForeseen?: boolean;
}): JSX.Element {
  const top = numbers.at(-1);
  const label = top
    ? `${color} flock: ${counted(numbers.length, 'goat')}, with a ${top} on top`
    : `no ${color} flock`;
  return (
    <span
      class={`flock ${color} ${top ? '' : 'empty'} ${isForeseen ? 'foreseen' : ''}`}
      role="img"
      aria-label={isForeseen ? `${label}, after this move` : label}
      title={label}
    >
      <span class="chip">
        {top}
        <Emblem color={color} />
      </span>
      {top ? <b>×{numbers.length}</b> : <b>–</b>}
    </span>
  );
}

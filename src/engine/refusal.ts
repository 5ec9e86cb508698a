import type { Card } from './card.js';
import type { Mountain } from './mountain.js';
import { countOf, type Pile } from './pile.js';
import { HAND_LIMIT } from './rules.js';

export const REFUSAL_CODES = [
  'game-over',
  'already-left',
  'not-your-turn',
  'no-cards-played',
  'mixed-numbers',
  'card-not-in-hand',
  'mountain-not-open',
  'flock-too-small',
  'wrong-take-count',
  'card-not-in-row',
  'wrong-discard-count',
  'discard-not-in-hand',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** A value, not an exception: breaking a rule is an ordinary thing for a player to try. */
export interface Refusal {
  readonly code: RefusalCode;
  /** A sentence that the player can act on, made only of what that player may see. */
  readonly detail: string;
}

export function gameOver(): Refusal {
  return { code: 'game-over', detail: 'The game is over; there are no more turns to play.' };
}

export function alreadyLeft(): Refusal {
  return { code: 'already-left', detail: 'You have left this game; a bot plays your seat.' };
}

export function notYourTurn(toMove: number): Refusal {
  return { code: 'not-your-turn', detail: `It is seat ${toMove}'s turn; wait for yours.` };
}

export function noCardsPlayed(): Refusal {
  return { code: 'no-cards-played', detail: 'Play at least one card; there is no passing.' };
}

export function mixedNumbers(one: Card, other: Card): Refusal {
  return { code: 'mixed-numbers', detail: `Play cards of one number; ${one} and ${other} differ.` };
}

export function cardNotInHand(card: Card, play: Pile, hand: Pile): Refusal {
  return {
    code: 'card-not-in-hand',
    detail: `You play ${copies(play, card)}, but your hand has ${copies(hand, card)}.`,
  };
}

export function mountainNotOpen({ color, value }: Mountain, open: readonly number[]): Refusal {
  const choice =
    open.length > 0
      ? `the open ${color} mountains are ${open.join(', ')}`
      : `no ${color} mountain is left`;
  return { code: 'mountain-not-open', detail: `The ${color} ${value} is not open; ${choice}.` };
}

export function flockTooSmall({ color, value }: Mountain, needed: number, held: number): Refusal {
  return {
    code: 'flock-too-small',
    detail: `The ${color} ${value} takes ${needed} ${color} goats; you have ${held}.`,
  };
}

export function wrongTakeCount(numberPlayed: number, due: number, taken: number): Refusal {
  const what =
    due < numberPlayed ? `what is left of the row, ${cards(due)}` : `${cards(due)} from the row`;
  return {
    code: 'wrong-take-count',
    detail: `Playing a ${numberPlayed} takes ${what}; you take ${taken}.`,
  };
}

export function cardNotInRow(card: Card, take: Pile, row: Pile): Refusal {
  return {
    code: 'card-not-in-row',
    detail: `You take ${copies(take, card)}, but the row has ${copies(row, card)}.`,
  };
}

export function wrongDiscardCount(held: number, due: number, discarded: number): Refusal {
  const advice = due > 0 ? `discard ${due}, not ${discarded}` : 'discard nothing';
  return {
    code: 'wrong-discard-count',
    detail: `After taking you hold ${cards(held)} and the limit is ${HAND_LIMIT}, so ${advice}.`,
  };
}

export function discardNotInHand(card: Card, discard: Pile, hand: Pile): Refusal {
  return {
    code: 'discard-not-in-hand',
    detail: `You discard ${copies(discard, card)}, but after playing and taking your hand has ${copies(hand, card)}.`,
  };
}

function cards(count: number): string {
  return count === 1 ? '1 card' : `${count} cards`;
}

function copies(pile: Pile, card: Card): string {
  const count = countOf(pile, card);
  if (count === 0) return `no ${card}`;
  return count === 1 ? `one ${card}` : `${count} copies of ${card}`;
}

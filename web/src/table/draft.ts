// A move as it is put together. Every judgment comes from the engine's options.

import type { Schemas } from 'goat-n-goat/client';
import type { Option } from 'goat-n-goat/engine';

type Card = Schemas['Card'];
type Mountain = Schemas['Mountain'];

/** Cards are named by their places, since equal cards may be picked apart. */
export interface Draft {
  play: number[];
  claim: Mountain | null;
  take: number[];
  discard: number[];
}

export const NOTHING_PICKED: Draft = { play: [], claim: null, take: [], discard: [] };

export interface Turn {
  turn: number;
  hand: readonly Card[];
  row: readonly Card[];
  options: readonly Option[];
}

const cardsAt = (cards: readonly Card[], places: readonly number[]): Card[] =>
  places.flatMap((at) => cards[at] ?? []);

/** With `most` picked already, the earliest pick gives way. */
function toggled(places: number[], at: number, most = Infinity): number[] {
  if (places.includes(at)) return places.filter((other) => other !== at);
  return [...places, at].slice(Math.max(0, places.length + 1 - most));
}

export function isSameMountain(a: Mountain | null, b: Mountain): boolean {
  return a?.color === b.color && a.value === b.value;
}

export function optionOf(
  { hand, options }: Turn,
  { play }: Pick<Draft, 'play'>,
): Option | undefined {
  const cards = cardsAt(hand, play).sort().join();
  return options.find((option) => option.play.toSorted().join() === cards);
}

/** What the hand would hold before any discard. */
export function heldAfter({ hand, row }: Turn, { play, take }: Draft): Card[] {
  return [...hand.filter((_, at) => !play.includes(at)), ...cardsAt(row, take)];
}

/** A card that cannot join the play starts a new one. Later picks stay if they still can. */
export function pickPlay(turn: Turn, draft: Draft, at: number): Draft {
  const joined = toggled(draft.play, at);
  const play = joined.length === 0 || optionOf(turn, { play: joined }) ? joined : [at];
  const option = optionOf(turn, { play });
  return {
    play,
    claim: option?.claims.find((claim) => isSameMountain(draft.claim, claim)) ?? null,
    take: draft.take.slice(0, option?.takeCount ?? 0),
    discard: [],
  };
}

export function pickClaim(draft: Draft, mountain: Mountain): Draft {
  return { ...draft, claim: isSameMountain(draft.claim, mountain) ? null : mountain };
}

export function pickTake(turn: Turn, draft: Draft, at: number): Draft {
  return {
    ...draft,
    take: toggled(draft.take, at, optionOf(turn, draft)?.takeCount ?? 0),
    discard: [],
  };
}

export function pickDiscard(turn: Turn, draft: Draft, at: number): Draft {
  return {
    ...draft,
    discard: toggled(draft.discard, at, optionOf(turn, draft)?.discardCount ?? 0),
  };
}

export type Step = { name: 'play' | 'confirm' } | { name: 'take' | 'discard'; count: number };

export function nextStep(turn: Turn, draft: Draft): Step {
  const option = optionOf(turn, draft);
  if (!option) return { name: 'play' };
  const toTake = option.takeCount - draft.take.length;
  const toDiscard = option.discardCount - draft.discard.length;
  if (toTake > 0) return { name: 'take', count: toTake };
  return toDiscard > 0 ? { name: 'discard', count: toDiscard } : { name: 'confirm' };
}

export type WholeMove = Schemas['Move'] & { claim: Mountain | null; discard: Card[] };

export function moveOf(turn: Turn, draft: Draft): WholeMove {
  return {
    turn: turn.turn,
    play: cardsAt(turn.hand, draft.play),
    claim: draft.claim,
    take: cardsAt(turn.row, draft.take),
    discard: cardsAt(heldAfter(turn, draft), draft.discard),
  };
}

/** The play and claim with any take and discard, so that their cost can be shown at once. */
export function trialOf(turn: Turn, draft: Draft): WholeMove | null {
  const option = optionOf(turn, draft);
  const first = (count: number): number[] => [...Array(count).keys()];
  if (!option) return null;
  return moveOf(turn, {
    ...draft,
    take: first(option.takeCount),
    discard: first(option.discardCount),
  });
}

// All secrecy is decided here. Views are built field by field, never copied and then pruned, so a
// field added to the state or to an event stays hidden until someone chooses to show it.

import { byColor, numberOf, type Color } from './card.js';
import type { Ending } from './ending.js';
import type { Dealt, GameEvent, Left, TurnPlayed } from './event.js';
import { copyMountain, type Mountain, type Mountains } from './mountain.js';
import type { Chooser } from './move.js';
import { NO_CARDS, sorted, type Pile } from './pile.js';
import { rulesFrom, type Rules } from './rules.js';
import { penaltiesOf, scoreOf, type LeaveReason, type Seat } from './seat.js';
import { deckOf, type State } from './state.js';

/** A seat, someone with no seat, or anyone at all once the game is over. */
export type Viewer = number | 'spectator' | 'all';

// In every view, `null` in place of cards means that they are secret.

export interface PositionView {
  readonly rules: Rules;
  readonly turn: number;
  readonly toMove: number | null;
  readonly pass: number;
  readonly deckCount: number;
  readonly deck: Pile | null;
  readonly finalTurnsLeft: number | null;
  readonly row: Pile;
  readonly discardPile: Pile;
  readonly mountains: Mountains;
  readonly seats: readonly SeatView[];
}

export interface SeatView {
  readonly hand: Pile | null;
  readonly handCount: number;
  readonly known: Pile;
  /** Each flock's numbers, bottom to top. */
  readonly flocks: Readonly<Record<Color, readonly number[]>>;
  readonly mountains: readonly Mountain[];
  readonly penalties: number;
  readonly discarded: Pile | null;
  readonly score: number;
}

export type EventView = DealtView | TurnPlayedView | LeftView;

export interface DealtView {
  readonly type: 'dealt';
  readonly rules: Rules;
  readonly mountains: Mountains;
  readonly row: Pile;
  readonly handCounts: readonly number[];
  readonly hands: readonly (Pile | null)[];
  readonly deck: Pile | null;
  readonly neverAborted: boolean;
}

export interface TurnPlayedView {
  readonly type: 'turn-played';
  readonly turn: number;
  readonly seat: number;
  readonly by: Chooser;
  readonly play: Pile;
  readonly lost: Pile;
  readonly claim: Mountain | null;
  readonly spent: Pile;
  readonly take: Pile;
  readonly discardCount: number;
  readonly discard: Pile | null;
  readonly turnedUp: Pile;
  /** The second deck as it was shuffled, before the refill drew from it. */
  readonly reshuffle: { readonly deckCount: number; readonly deck: Pile | null } | null;
  readonly finalTurnsLeft: number | null;
  readonly ending: Ending | null;
}

export interface LeftView {
  readonly type: 'left';
  readonly seat: number;
  readonly reason: LeaveReason;
  readonly ending: Ending | null;
}

/** Pass the game's latest state, even to look at an earlier one: the end opens the past too. */
export function viewerOf(current: State, seat: number | null): Viewer {
  return current.ending ? 'all' : (seat ?? 'spectator');
}

/** Hands and face-down discards. Sorted, because their order tells when each card arrived. */
function ownersSecret(cards: Pile, owner: number, viewer: Viewer): Pile | null {
  return viewer === owner || viewer === 'all' ? sorted(cards) : null;
}

function deckSecret(deck: Pile, viewer: Viewer): Pile | null {
  return viewer === 'all' ? deck : null;
}

export function viewPosition(state: State, viewer: Viewer): PositionView {
  const deck = deckOf(state);
  return {
    rules: rulesFrom(state.rules),
    turn: state.turn,
    toMove: state.toMove,
    pass: state.pass,
    deckCount: deck.length,
    deck: deckSecret(deck, viewer),
    finalTurnsLeft: state.finalTurnsLeft,
    row: state.row,
    discardPile: state.discardPile,
    mountains: byColor((color) => state.mountains[color]),
    seats: state.seats.map((seat, owner) => viewSeat(seat, owner, viewer)),
  };
}

function viewSeat(seat: Seat, owner: number, viewer: Viewer): SeatView {
  return {
    hand: ownersSecret(seat.hand, owner, viewer),
    handCount: seat.hand.length,
    known: sorted(seat.known),
    flocks: byColor((color) => seat.flocks[color].map(numberOf)),
    mountains: seat.mountains.map(copyMountain),
    penalties: penaltiesOf(seat),
    discarded: ownersSecret(seat.discarded, owner, viewer),
    score: scoreOf(seat),
  };
}

export function viewEvent(event: GameEvent, viewer: Viewer): EventView {
  switch (event.type) {
    case 'dealt':
      return viewDealt(event, viewer);
    case 'turn-played':
      return viewTurnPlayed(event, viewer);
    case 'left':
      return viewLeft(event);
  }
}

function viewDealt(event: Dealt, viewer: Viewer): DealtView {
  return {
    type: event.type,
    rules: rulesFrom(event.rules),
    mountains: byColor((color) => event.mountains[color]),
    row: event.row,
    handCounts: event.hands.map((hand) => hand.length),
    hands: event.hands.map((hand, owner) => ownersSecret(hand, owner, viewer)),
    deck: deckSecret(event.deck, viewer),
    neverAborted: event.neverAborted ?? false,
  };
}

function viewTurnPlayed(event: TurnPlayed, viewer: Viewer): TurnPlayedView {
  const { claim, discard = NO_CARDS, reshuffle, ending } = event;
  return {
    type: event.type,
    turn: event.turn,
    seat: event.seat,
    by: event.by,
    play: event.play,
    lost: event.lost ?? NO_CARDS,
    claim: claim ? copyMountain(claim) : null,
    spent: event.spent ?? NO_CARDS,
    take: event.take,
    discardCount: discard.length,
    discard: ownersSecret(discard, event.seat, viewer),
    turnedUp: event.turnedUp,
    reshuffle: reshuffle
      ? { deckCount: reshuffle.length, deck: deckSecret(reshuffle, viewer) }
      : null,
    finalTurnsLeft: event.finalTurnsLeft ?? null,
    ending: ending ? viewEnding(ending) : null,
  };
}

function viewLeft({ type, seat, reason, ending }: Left): LeftView {
  return { type, seat, reason, ending: ending ? viewEnding(ending) : null };
}

function viewEnding({ reason, result }: Ending): Ending {
  return {
    reason,
    result: result?.map(({ seat, score, place }) => ({ seat, score, place })) ?? null,
  };
}

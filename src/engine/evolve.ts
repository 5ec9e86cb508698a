import type { Dealt, GameEvent, Left, TurnPlayed } from './event.js';
import { flocksAfter, NO_FLOCKS, withoutGoats } from './flock.js';
import { type Log, storedEvents } from './log-of-views.js';
import { withoutMountain } from './mountain.js';
import { countOf, exchange, minus, NO_CARDS, type Pile, plus, plusOne } from './pile.js';
import { rulesFrom } from './rules.js';
import type { Seat } from './seat.js';
import { seatAt, type State } from './state.js';

/** The state is the fold of the log. */
export function replay(log: Log): State {
  const [first, ...rest] = storedEvents(log);
  if (first?.type !== 'dealt') throw new Error('A log must begin with the deal.');
  return rest.reduce(evolve, start(first));
}

/**
 * Applies a fact, and judges nothing: cards move as the event says they did, even where today's
 * rules would disagree. That is why fixing a rule in decide.ts breaks no stored game.
 */
export function evolve(state: State, event: GameEvent): State {
  switch (event.type) {
    case 'dealt':
      return start(event);
    case 'turn-played':
      return afterTurn(state, event);
    case 'left':
      return afterLeaving(state, event);
  }
}

export function start({ rules, mountains, hands, row, deck, neverAborted }: Dealt): State {
  return {
    // An option that is newer than the game has its default.
    rules: rulesFrom(rules),
    neverAborted: neverAborted ?? false,
    turn: 1,
    toMove: 0,
    pass: 1,
    finalTurnsLeft: null,
    decks: deck,
    drawn: 0,
    row,
    discardPile: NO_CARDS,
    mountains,
    seats: hands.map((hand) => ({
      hand,
      known: NO_CARDS,
      flocks: NO_FLOCKS,
      mountains: [],
      lost: NO_CARDS,
      discarded: NO_CARDS,
      ownTurns: 0,
      misses: 0,
      missesInARow: 0,
      left: null,
    })),
    ending: null,
  };
}

function afterTurn(state: State, event: TurnPlayed): State {
  const { seat, claim, spent = NO_CARDS, take, turnedUp, reshuffle, ending } = event;
  return {
    rules: state.rules,
    neverAborted: state.neverAborted,
    turn: event.turn + 1,
    toMove: ending ? null : (seat + 1) % state.seats.length,
    pass: reshuffle ? state.pass + 1 : state.pass,
    finalTurnsLeft: event.finalTurnsLeft ?? null,
    decks: plus(state.decks, reshuffle ?? NO_CARDS),
    drawn: state.drawn + turnedUp.length,
    row: exchange(state.row, take, turnedUp),
    discardPile: reshuffle ? NO_CARDS : plus(state.discardPile, spent),
    mountains: claim ? withoutMountain(state.mountains, claim) : state.mountains,
    seats: state.seats.with(seat, seatAfterTurn(seatAt(state, seat), event)),
    ending: ending ?? null,
  };
}

function seatAfterTurn(seat: Seat, event: TurnPlayed): Seat {
  const { play, lost = NO_CARDS, claim, spent = NO_CARDS, take, discard = NO_CARDS } = event;
  return {
    hand: minus(exchange(seat.hand, play, take), discard),
    known: knownAfterDiscard(exchange(seat.known, play, take), discard.length),
    flocks: withoutGoats(flocksAfter(seat.flocks, play, lost), spent),
    mountains: claim ? [...seat.mountains, claim] : seat.mountains,
    lost: plus(seat.lost, lost),
    discarded: plus(seat.discarded, discard),
    ownTurns: seat.left ? seat.ownTurns : seat.ownTurns + 1,
    misses: event.by === 'stand-in' ? seat.misses + 1 : seat.misses,
    missesInARow: event.by === 'stand-in' ? seat.missesInARow + 1 : 0,
    left: seat.left,
  };
}

function afterLeaving(state: State, { seat, reason, ending }: Left): State {
  const order = state.seats.filter(({ left }) => left).length;
  return {
    ...state,
    toMove: ending ? null : state.toMove,
    seats: state.seats.with(seat, { ...seatAt(state, seat), left: { reason, order } }),
    ending: ending ?? null,
  };
}

/** Onlookers see only how many cards went face down, and all of them could be of any one kind. */
function knownAfterDiscard(known: Pile, count: number): Pile {
  if (count === 0) return known;
  let certain = NO_CARDS;
  for (const card of known) {
    if (countOf(known, card) - countOf(certain, card) > count) certain = plusOne(certain, card);
  }
  return certain;
}

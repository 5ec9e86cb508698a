import {
  byColor,
  type Card,
  CARDS,
  COLORS,
  minus,
  type Pile,
  plus,
  type Random,
  type Seat,
  type SeatView,
  shuffled,
  type State,
} from '../engine/index.js';
import { countCards, turnsOf } from './card-count.js';
import type { Sight } from './sight.js';

/** One whole table, secrets included, that the seat could not tell from the real one. */
export function sampleWorld(sight: Sight, random: Random): State {
  return worldsOf(sight)(random);
}

/** `sampleWorld` for many worlds: the cards are counted only once. */
export function worldsOf(sight: Sight): (random: Random) => State {
  const { rules, turn, toMove, pass, finalTurnsLeft, row, discardPile, mountains } = sight.position;
  const { neverSeen, traced, secondDeck } = countCards(sight);
  const guesses = sight.position.seats.map((view, seat) =>
    guesser(view, seatInTheOpen(sight, view, seat), traced[seat] ?? []),
  );
  return (random) => {
    const undealt = shuffled(neverSeen, random);
    const seats = guesses.map((guess) => guess(undealt, random));
    const decks = plus(undealt, shuffled(secondDeck, random));
    return {
      rules,
      neverAborted: false,
      turn,
      toMove,
      pass,
      finalTurnsLeft,
      decks,
      drawn: 0,
      row,
      discardPile,
      mountains,
      seats,
      ending: null,
    };
  };
}

/** Fills in a seat's hand and face-down discards, dealing what it needs from `undealt`. */
function guesser(
  view: SeatView,
  seat: Seat,
  traced: Pile,
): (undealt: Card[], random: Random) => Seat {
  if (view.hand) return () => seat;
  const discardCount = view.penalties - seat.lost.length;
  const untracedCount = view.handCount + discardCount - traced.length;
  const heldOrDiscarded = minus(traced, view.known);
  return (undealt, random) => {
    const unsure = shuffled(plus(heldOrDiscarded, undealt.splice(0, untracedCount)), random);
    const discarded = unsure.splice(0, discardCount);
    return { ...seat, hand: plus(view.known, unsure), discarded };
  };
}

function seatInTheOpen(sight: Sight, view: SeatView, seat: number): Seat {
  const turns = turnsOf(sight).filter((turn) => turn.seat === seat);
  const leavings = sight.events.filter((event) => event.type === 'left');
  const leaving = leavings.find((event) => event.seat === seat);
  return {
    hand: view.hand ?? view.known,
    known: view.known,
    flocks: byColor((color) =>
      view.flocks[color].map((number) => CARDS[COLORS.indexOf(color) * 5 + number - 1] as Card),
    ),
    mountains: view.mountains,
    lost: turns.flatMap(({ lost }) => lost),
    discarded: view.discarded ?? [],
    missesInARow: turns.length - 1 - turns.findLastIndex(({ by }) => by !== 'stand-in'),
    ownTurns: 0,
    misses: 0,
    left: leaving ? { reason: leaving.reason, order: leavings.indexOf(leaving) } : null,
  };
}

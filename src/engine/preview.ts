// What a seat can work out from its own view of the table. The server and the page both call these.
import { byColor, type Card, CARDS, type Color, colorOf, numberOf } from './card.js';
import { decide } from './decide.js';
import { evolve } from './evolve.js';
import type { Mountain } from './mountain.js';
import { moveIn, type SentMove } from './move.js';
import { type Option, optionsFor } from './option.js';
import { NO_CARDS, type Pile, sameCards } from './pile.js';
import type { Refusal } from './refusal.js';
import type { State } from './state.js';
import { type PositionView, type SeatView, viewPosition } from './view.js';

/** What a move would do. None of it depends on a card that its seat cannot see. */
export interface Preview {
  readonly lost: Pile;
  readonly penalties: number;
  readonly points: number;
  readonly score: number;
  readonly hand: Pile;
  readonly flocks: SeatView['flocks'];
  readonly unclaimed: readonly Mountain[];
  readonly reshuffles: boolean;
  readonly startsFinalRound: boolean;
  readonly endsGame: boolean;
}

export type Trial =
  | { readonly preview: Preview; readonly refusal?: undefined }
  | { readonly refusal: Refusal; readonly preview?: undefined };

/** The plays of a seat whose hand the position shows. */
export function optionsAt(position: PositionView, seat: number): Option[] {
  return optionsFor(stateBehind(position), seat);
}

/** Tries a move of a seat whose hand the position shows. */
export function previewAt(position: PositionView, seat: number, sent: SentMove): Trial {
  const move = moveIn(sent);
  const state = stateBehind(position);
  const { event, refusal } = decide(
    state,
    { type: 'play-turn', seat, by: 'player', move },
    (pile) => [...pile],
  );
  if (refusal) return { refusal };
  const before = position.seats[seat];
  const after = viewPosition(evolve(state, event), seat).seats[seat];
  if (event.type !== 'turn-played' || !before || !after?.hand) throw new Error('A move is a turn.');
  const option = optionsFor(state, seat).find(({ play }) => sameCards(play, move.play));
  const preview = {
    lost: event.lost ?? NO_CARDS,
    penalties: after.penalties - before.penalties,
    points: after.score - before.score,
    score: after.score,
    hand: after.hand,
    flocks: after.flocks,
    unclaimed: move.claim ? [] : (option?.claims ?? []),
    reshuffles: event.reshuffle !== undefined,
    startsFinalRound: position.finalTurnsLeft === null && event.finalTurnsLeft !== undefined,
    endsGame: event.ending !== undefined,
  };
  return { preview };
}

/** A state that looks like the position. Only the number of hidden cards matters, so any card stands for them. */
function stateBehind({ deck, deckCount, seats, ...table }: PositionView): State {
  const hidden = (count: number): Pile => Array<Card>(count).fill(CARDS[0]);
  return {
    ...table,
    neverAborted: false,
    decks: deck ?? hidden(deckCount),
    drawn: 0,
    ending: null,
    seats: seats.map(({ hand, handCount, known, flocks, mountains, penalties }) => ({
      hand: hand ?? hidden(handCount),
      known,
      flocks: byColor((color) => flocks[color].flatMap((number) => goat(color, number))),
      mountains,
      lost: hidden(penalties),
      discarded: NO_CARDS,
      ownTurns: 0,
      misses: 0,
      missesInARow: 0,
      left: null,
    })),
  };
}

function goat(color: Color, number: number): Pile {
  return CARDS.filter((card) => colorOf(card) === color && numberOf(card) === number);
}

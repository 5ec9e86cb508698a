// The last turns, searched exactly with every hand open.

import {
  minus,
  type Move,
  optionsFor,
  passesFor,
  plus,
  seatAt,
  seededRandom,
  sorted,
  type State,
} from '../engine/index.js';
import { choices } from './choices.js';
import { afterMove } from './playout.js';

/** Within so many turns nobody plays a card that is still in the deck, so its order cannot matter. */
const EXACT_TURNS = 3;
/** The last pass has no shuffle after it. */
const NO_LUCK = seededRandom(0);

export function isEndgame(state: State): boolean {
  return mostTurnsLeft(state) <= EXACT_TURNS;
}

/** Each seat's share of the win, if every seat plays for the most that it can get. */
export function sharesByForce(state: State): number[] {
  const seat = state.toMove;
  if (seat === null) return sharesOfTheWin(state);
  let best: number[] = [];
  for (const move of movesThatDiffer(state, seat)) {
    const shares = sharesByForce(afterMove(state, move, NO_LUCK));
    if ((shares[seat] ?? 0) > (best[seat] ?? -1)) best = shares;
    if (best[seat] === 1) break;
  }
  return best;
}

/** An aborted game has no result, so all who stayed share it. */
function sharesOfTheWin({ seats, ending }: State): number[] {
  const won = seats.map(({ left }, seat) => !left && (ending?.result?.[seat]?.place ?? 1) === 1);
  const winners = won.filter(Boolean).length;
  return won.map((isWinner) => Number(isWinner) / winners);
}

/** Every turn draws at least one card. */
function mostTurnsLeft({
  toMove,
  finalTurnsLeft,
  pass,
  seats,
  decks,
  drawn,
  rules,
}: State): number {
  if (toMove === null) return 0;
  if (finalTurnsLeft !== null) return finalTurnsLeft;
  if (pass < passesFor(seats.length)) return Infinity;
  return decks.length - drawn + (rules.finalRound ? seats.length : 0);
}

/** Which cards a seat takes and discards matters only if it can have another turn. */
function* movesThatDiffer(state: State, seat: number): Generator<Move> {
  const { hand } = seatAt(state, seat);
  for (const { play, claims, takeCount, discardCount } of optionsFor(state, seat)) {
    const turnsAfter = mostTurnsLeft(state) - (state.rules.finalRound ? 1 : takeCount);
    const pick: typeof choices =
      turnsAfter >= state.seats.length
        ? (cards, count) => choices(sorted(cards), count)
        : (cards, count) => [cards.slice(0, count)];
    for (const claim of [...claims.toReversed(), null])
      for (const take of pick(state.row, takeCount))
        for (const discard of pick(plus(minus(hand, play), take), discardCount))
          yield { play, claim, take, discard };
  }
}

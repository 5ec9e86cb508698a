import {
  ALL_GOATS,
  type DealtView,
  minus,
  type Pile,
  plus,
  type TurnPlayedView,
} from '../engine/index.js';
import type { Sight } from './sight.js';
import { sum } from './sum.js';

/** What a player with a perfect memory knows of the cards that are out of sight. */
export interface CardCount {
  /** Goats that have never shown: the first deck, and what is left of the others' opening hands. */
  readonly neverSeen: Pile;
  /** By seat, the goats that it surely has, whether in hand or face down. */
  readonly traced: readonly Pile[];
  /** What is left of the second deck, in no order. All its goats were spent in the open. */
  readonly secondDeck: Pile;
}

export function countCards(sight: Sight): CardCount {
  const dealt = dealOf(sight);
  const turns = turnsOf(sight);
  const traced = dealt.hands.map((hand) => hand ?? []);
  let shown = plus(dealt.row, traced.flat());
  for (const { seat, play, take } of turns) {
    const held = traced[seat] ?? [];
    // A goat that is played but was never taken comes from the opening hand.
    shown = plus(shown, minus(play, held));
    traced[seat] = plus(minus(held, play), take);
  }

  const reshuffleAt = turns.findIndex(({ reshuffle }) => reshuffle);
  const reshuffled = turns.slice(0, reshuffleAt + 1).flatMap(({ spent }) => spent);
  const turnedUp = turns.flatMap((turn) => turn.turnedUp);
  const firstDeckSize = ALL_GOATS.length - dealt.row.length - sum(dealt.handCounts);
  return {
    neverSeen: minus(ALL_GOATS, plus(shown, turnedUp.slice(0, firstDeckSize))),
    traced,
    secondDeck: minus(reshuffled, turnedUp.slice(firstDeckSize)),
  };
}

export function turnsOf({ events }: Sight): TurnPlayedView[] {
  return events.filter((event) => event.type === 'turn-played');
}

function dealOf({ events: [first] }: Sight): DealtView {
  if (first?.type !== 'dealt') throw new Error("A sight's events must begin with the deal.");
  return first;
}

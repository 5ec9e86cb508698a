import type { GameEvent } from './event.js';
import type { Pile } from './pile.js';
import type { EventView } from './view.js';

/** A log as the server stores it, or as the API shows it once the game is over. */
export type Log = readonly GameEvent[] | readonly EventView[];

export function storedEvents(log: Log): readonly GameEvent[] {
  const [first] = log;
  return first && 'handCounts' in first
    ? (log as readonly EventView[]).map(eventOf)
    : (log as readonly GameEvent[]);
}

function eventOf(view: EventView): GameEvent {
  switch (view.type) {
    case 'dealt': {
      const { type, rules, mountains, row, hands, deck, neverAborted } = view;
      return {
        type,
        rules,
        mountains,
        row,
        hands: hands.map(shown),
        deck: shown(deck),
        ...(neverAborted && { neverAborted }),
      };
    }
    case 'left':
      return {
        type: view.type,
        seat: view.seat,
        reason: view.reason,
        ending: view.ending ?? undefined,
      };
    case 'turn-played': {
      const { claim, discard, reshuffle, finalTurnsLeft, ending } = view;
      return {
        type: view.type,
        turn: view.turn,
        seat: view.seat,
        by: view.by,
        play: view.play,
        lost: view.lost,
        spent: view.spent,
        take: view.take,
        turnedUp: view.turnedUp,
        claim: claim ?? undefined,
        discard: shown(discard),
        reshuffle: reshuffle ? shown(reshuffle.deck) : undefined,
        finalTurnsLeft: finalTurnsLeft ?? undefined,
        ending: ending ?? undefined,
      };
    }
  }
}

function shown(cards: Pile | null): Pile {
  if (cards) return cards;
  throw new Error(
    "These events hide cards until the game is over. To look ahead in a running game, use the bots' sampleWorld.",
  );
}

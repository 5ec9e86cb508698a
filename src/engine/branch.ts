import type { GameEvent } from './event.js';
import { replay } from './evolve.js';
import { type Log, storedEvents } from './log-of-views.js';
import type { Pile } from './pile.js';
import type { Shuffle } from './random.js';
import { deckOf } from './state.js';

/** The most turns of a game that a branch can keep, and still have a turn to play. */
export function lastBranchPoint(log: Log): number {
  return storedEvents(log).filter((event) => event.type === 'turn-played' && !event.ending).length;
}

/**
 * The opening of a new log: a game's first `turns`, with nobody gone and no turn missed. `shuffle`
 * orders the undrawn deck, and that order is written back into the event that stored the deck, so
 * the branch reads like a game that was dealt that way.
 */
export function branchOf(log: Log, turns: number, shuffle: Shuffle): GameEvent[] {
  const kept = storedEvents(log).flatMap((event): GameEvent[] => {
    // A branch is an ordinary game, even if its parent was a tournament's.
    if (event.type === 'dealt') return [{ ...event, neverAborted: undefined }];
    if (event.type === 'left' || event.turn > turns) return [];
    return [event.by === 'stand-in' ? { ...event, by: 'bot' } : event];
  });
  const undrawn = shuffle(deckOf(replay(kept)));
  const withUndrawn = (deck: Pile): Pile => [
    ...deck.slice(0, deck.length - undrawn.length),
    ...undrawn,
  ];
  const isSecondPass = kept.some((event) => event.type === 'turn-played' && event.reshuffle);

  return kept.map((event) => {
    if (event.type === 'dealt' && !isSecondPass) return { ...event, deck: withUndrawn(event.deck) };
    if (event.type !== 'turn-played' || !event.reshuffle) return event;
    return { ...event, reshuffle: withUndrawn(event.reshuffle) };
  });
}

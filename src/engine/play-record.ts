import { type Card, CARDS } from './card.js';
import { deal } from './deal.js';
import { type Command, decide } from './decide.js';
import type { GameEvent } from './event.js';
import { evolve, start } from './evolve.js';
import { type Chooser, moveIn, type SentMove } from './move.js';
import { countOf, firstMissing, type Pile } from './pile.js';
import type { Leaver } from './record.js';
import { type Rules, rulesFrom } from './rules.js';
import { seatAt, type State } from './state.js';

/** A record as someone hands it in: well formed, but not yet believed. */
export interface ClaimedRecord {
  readonly rules?: Partial<Rules>;
  readonly neverAborted?: boolean;
  readonly players: readonly string[];
  readonly shuffles: readonly Pile[];
  readonly moves: readonly (SentMove & { readonly turn?: number; readonly by?: Chooser })[];
  readonly leavers?: readonly Leaver[];
  readonly scores?: readonly number[];
}

/** Its message names the place in the record, and what is wrong there. */
export class RecordFault extends Error {}

/** Plays a record through the rules, and answers with the log of its game. Throws a RecordFault. */
export function playRecord(record: ClaimedRecord): GameEvent[] {
  const { rules, players, shuffles, moves, leavers = [] } = record;
  const dealt = deal(
    players.length,
    rulesFrom(rules),
    (goats) => shuffleOf(goats, shuffles[0], 'the deck'),
    record,
  );
  const events: GameEvent[] = [dealt];
  let state = start(dealt);

  function apply(place: string, command: Command): void {
    const { event, refusal } = decide(state, command, (pile) =>
      shuffleOf(pile, shuffles[1], `${place}: the second deck`),
    );
    if (refusal)
      throw new RecordFault(`${place}: ${whyNot(state, command, players)}${refusal.detail}`);
    events.push(event);
    state = evolve(state, event);
  }

  checkLeavers(record);
  for (let played = 0; played <= moves.length; played++) {
    for (const [index, { seat, afterTurn, reason }] of leavers.entries()) {
      if (afterTurn !== played) continue;
      // A record does not say who the bots were. If it stops here, they were all that was left.
      const lastPerson = played === moves.length && index === leavers.length - 1;
      apply(`leaver ${index + 1}`, { type: 'leave', seat, reason, lastPerson });
    }
    const move = moves[played];
    if (move) apply(`move ${played + 1}`, commandFor(state, move, played + 1));
  }
  checkEnd(state, record);
  return events;
}

function commandFor(state: State, move: ClaimedRecord['moves'][number], turn: number): Command {
  const seat = state.toMove;
  if (seat === null) throw new RecordFault(`move ${turn}: the game ended before it.`);
  if ((move.turn ?? turn) !== turn)
    throw new RecordFault(`move ${turn}: it says that it is turn ${String(move.turn)}.`);
  return {
    type: 'play-turn',
    seat,
    by: move.by ?? (seatAt(state, seat).left ? 'bot' : 'player'),
    move: moveIn(move),
  };
}

/** The rules' own sentences speak to the player, so this says who that is. */
function whyNot(state: State, command: Command, players: readonly string[]): string {
  const name = players[command.seat] ?? '';
  const { hand } = seatAt(state, command.seat);
  const missing = command.type === 'play-turn' && firstMissing(hand, command.move.play);
  return missing && !hand.includes(missing)
    ? `${missing} is not in ${name}'s hand. `
    : `${name} may not do that. `;
}

function shuffleOf(cards: Pile, given: Pile | undefined, what: string): Card[] {
  if (!given) throw new RecordFault(`${what} is missing from the shuffles.`);
  const wrong =
    firstMissing(cards, given) ?? CARDS.find((card) => countOf(given, card) < countOf(cards, card));
  if (!wrong) return [...given];
  throw new RecordFault(
    `${what} has ${countOf(given, wrong)} ${wrong}; it should have ${countOf(cards, wrong)}.`,
  );
}

function checkLeavers({ leavers = [], players, moves }: ClaimedRecord): void {
  for (const [index, { seat, afterTurn }] of leavers.entries()) {
    const fault = (cause: string): RecordFault => new RecordFault(`leaver ${index + 1}: ${cause}.`);
    if (seat >= players.length) throw fault(`there is no seat ${seat}`);
    if (afterTurn > moves.length) throw fault(`there is no turn ${afterTurn}`);
    if (afterTurn < (leavers[index - 1]?.afterTurn ?? 0)) throw fault('leavers must be in order');
  }
}

function checkEnd({ ending, pass }: State, { moves, shuffles, scores }: ClaimedRecord): void {
  if (!ending)
    throw new RecordFault(`the moves stop after ${moves.length} turns, but the game is not over.`);
  if (!ending.result)
    throw new RecordFault('someone left before their first turn, so the game was aborted.');
  if (shuffles.length > pass)
    throw new RecordFault('the shuffles hold a second deck, but there was no reshuffle.');
  const given = ending.result.map(({ score }) => score);
  if (!scores) return;
  if (scores.length !== given.length) {
    throw new RecordFault(
      `the scores are for ${scores.length} seats, but the game has ${given.length}.`,
    );
  }
  const seat = given.findIndex((score, index) => score !== scores[index]);
  if (seat >= 0) {
    throw new RecordFault(
      `seat ${seat}: the scores say ${String(scores[seat])}, the moves give ${String(given[seat])}.`,
    );
  }
}

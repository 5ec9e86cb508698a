import { numberOf, type Card } from './card.js';
import { resultOf } from './ending.js';
import type { GameEvent, TurnPlayed } from './event.js';
import { evolve } from './evolve.js';
import { flocksAfter, goatsLost } from './flock.js';
import { leaving, type Leave } from './leaving.js';
import { copyMountain, type Mountain } from './mountain.js';
import type { Chooser, Move } from './move.js';
import { exchange, firstMissing, NO_CARDS, part, plus, type Pile } from './pile.js';
import type { Shuffle } from './random.js';
import * as refuse from './refusal.js';
import type { Refusal } from './refusal.js';
import { discardCountFor, goatsNeeded, passesFor, ROW_SIZE, takeCountFor } from './rules.js';
import { seatAt, type State } from './state.js';

export interface PlayTurn {
  readonly type: 'play-turn';
  readonly seat: number;
  readonly by: Chooser;
  readonly move: Move;
}

/** What someone asks for. Commands are never stored; the events that they cause are. */
export type Command = PlayTurn | Leave;

/** One command is one event, so a race between two commands has exactly one winner. */
export type Decision =
  | { readonly event: GameEvent; readonly refusal?: undefined }
  | { readonly refusal: Refusal; readonly event?: undefined };

/** Judges a command by the rules, and answers with what happens or why not. It changes nothing. */
export function decide(state: State, command: Command, shuffle: Shuffle): Decision {
  if (state.toMove === null) return { refusal: refuse.gameOver() };
  const isBot = command.type === 'play-turn' && command.by === 'bot';
  if (seatAt(state, command.seat).left && !isBot) return { refusal: refuse.alreadyLeft() };
  if (command.type === 'leave') return { event: leaving(state, command) };
  return playTurn(state, state.toMove, command, shuffle);
}

function playTurn(state: State, toMove: number, command: PlayTurn, shuffle: Shuffle): Decision {
  const { seat, by, move } = command;
  if (seat !== toMove) return { refusal: refuse.notYourTurn(toMove) };

  const { hand, flocks } = seatAt(state, seat);
  const { play, claim, take, discard } = move;
  const lead = play[0];
  if (!lead) return { refusal: refuse.noCardsPlayed() };

  const lost = goatsLost(flocks, play);
  const spent = claim ? flocksAfter(flocks, play, lost)[claim.color] : NO_CARDS;
  const refusal =
    checkPlay(hand, play, lead) ??
    checkClaim(state, claim, spent) ??
    checkTake(state.row, take, numberOf(lead)) ??
    checkDiscard(hand, move);
  if (refusal) return { refusal };

  // Only now is the deck looked at, so a refusal can give nothing away about it.
  const { turnedUp, reshuffle, deckIsOut } = refill(state, take.length, spent, shuffle);

  // Empty fields are undefined, not missing: JSON drops them, and V8 reads one shape much faster.
  const event: TurnPlayed = {
    type: 'turn-played',
    turn: state.turn,
    seat,
    by,
    play,
    take,
    turnedUp,
    lost: lost.length > 0 ? lost : undefined,
    claim: claim ? copyMountain(claim) : undefined,
    spent: claim ? spent : undefined,
    discard: discard.length > 0 ? discard : undefined,
    reshuffle,
    finalTurnsLeft: undefined,
    ending: undefined,
  };
  return { event: deckIsOut ? towardsTheEnd(state, event) : event };
}

/** Step 1: hand cards of one number. */
function checkPlay(hand: Pile, play: Pile, lead: Card): Refusal | undefined {
  const odd = play.find((card) => numberOf(card) !== numberOf(lead));
  if (odd) return refuse.mixedNumbers(lead, odd);
  const missing = firstMissing(hand, play);
  return missing && refuse.cardNotInHand(missing, play, hand);
}

/** Step 2: an open mountain, paid for by the flock of its color as the play left it. */
function checkClaim(state: State, claim: Mountain | null, flock: Pile): Refusal | undefined {
  if (!claim) return undefined;
  const open = state.mountains[claim.color];
  if (!open.includes(claim.value)) return refuse.mountainNotOpen(claim, open);
  const needed = goatsNeeded(claim.value, state.rules);
  return flock.length < needed ? refuse.flockTooSmall(claim, needed, flock.length) : undefined;
}

/** Step 3: as many cards from the row as the number played. */
function checkTake(row: Pile, take: Pile, numberPlayed: number): Refusal | undefined {
  const due = takeCountFor(numberPlayed, row.length);
  if (take.length !== due) return refuse.wrongTakeCount(numberPlayed, due, take.length);
  const missing = firstMissing(row, take);
  return missing && refuse.cardNotInRow(missing, take, row);
}

/** Step 4: down to the hand limit, and no further. */
function checkDiscard(hand: Pile, { play, take, discard }: Move): Refusal | undefined {
  const heldCount = hand.length - play.length + take.length;
  const due = discardCountFor(heldCount);
  if (discard.length !== due) return refuse.wrongDiscardCount(heldCount, due, discard.length);
  if (due === 0) return undefined;
  const held = exchange(hand, play, take);
  const missing = firstMissing(held, discard);
  return missing && refuse.discardNotInHand(missing, discard, held);
}

interface Refill {
  readonly turnedUp: Pile;
  readonly reshuffle: Pile | undefined;
  /** The last pass has ended, on this turn or before. */
  readonly deckIsOut: boolean;
}

/** Step 5. A pass ends as its last card is drawn, even if that card fills the row. */
function refill(state: State, taken: number, spent: Pile, shuffle: Shuffle): Refill {
  const gaps = ROW_SIZE - (state.row.length - taken);
  const drawn = state.drawn + gaps;
  const passEnds = drawn >= state.decks.length;
  const reshuffles = passEnds && state.pass < passesFor(state.seats.length);
  const reshuffle = reshuffles ? shuffle(plus(state.discardPile, spent)) : undefined;
  const decks = plus(state.decks, reshuffle ?? NO_CARDS);
  return { turnedUp: part(decks, state.drawn, drawn), reshuffle, deckIsOut: drawn >= decks.length };
}

/** With the deck out, the game ends now, or after one more turn for every seat. */
function towardsTheEnd(state: State, turn: TurnPlayed): TurnPlayed {
  if (!state.rules.finalRound) return withEnding(state, turn);
  const finalTurnsLeft =
    state.finalTurnsLeft === null ? state.seats.length : state.finalTurnsLeft - 1;
  const finalTurn = { ...turn, finalTurnsLeft };
  return finalTurnsLeft > 0 ? finalTurn : withEnding(state, finalTurn);
}

/** The result is stored with the turn, so that no later change to scoring can rewrite it. */
function withEnding(state: State, turn: TurnPlayed): TurnPlayed {
  const result = resultOf(evolve(state, turn).seats);
  return { ...turn, ending: { reason: 'played-out', result } };
}

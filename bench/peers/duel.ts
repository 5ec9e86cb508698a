// Not the arena's loop: that gives a bot only its sight, and MCTSBot needs the whole state.

import {
  deal,
  decide,
  DEFAULT_RULES,
  evolve,
  type GameEvent,
  seededRandom,
  type Shuffle,
  shuffled,
  start,
} from '../../src/engine/index.js';
import { cpuMs } from './cpu.js';
import type { Player } from './players.js';

export interface Tally {
  readonly player: Player;
  /** Outright: a draw is nobody's win. */
  wins: number;
  /** For each deal, the share of its two games that the player won. */
  readonly winRateByDeal: number[];
  points: number;
  moves: number;
  cpuMs: number;
}

/** Plays each deal twice, with the seats swapped. The deals' seeds count up from `firstSeed`. */
export async function duel(
  players: readonly [Player, Player],
  firstSeed: number,
  deals: number,
  onDeal?: (done: number) => void,
): Promise<[Tally, Tally]> {
  const [one, other] = [emptyTally(players[0]), emptyTally(players[1])];
  for (let done = 0; done < deals; done++) {
    const [oneHad, otherHad] = [one.wins, other.wins];
    await playGame([one, other], firstSeed + done);
    await playGame([other, one], firstSeed + done);
    one.winRateByDeal.push((one.wins - oneHad) / 2);
    other.winRateByDeal.push((other.wins - otherHad) / 2);
    onDeal?.(done + 1);
  }
  return [one, other];
}

export function msPerMove(tally: Tally): number {
  return tally.cpuMs / tally.moves;
}

function emptyTally(player: Player): Tally {
  return { player, wins: 0, winRateByDeal: [], points: 0, moves: 0, cpuMs: 0 };
}

async function playGame(seats: readonly Tally[], seed: number): Promise<void> {
  const random = seededRandom(seed);
  const shuffle: Shuffle = (cards) => shuffled(cards, random);
  const dealt = deal(seats.length, DEFAULT_RULES, shuffle);
  const events: GameEvent[] = [dealt];
  let state = start(dealt);
  while (state.toMove !== null) {
    const seat = state.toMove;
    const mover = seats[seat] as Tally;
    const before = cpuMs();
    const move = await mover.player({ state, events, seat, seed: random(2 ** 31) });
    mover.cpuMs += cpuMs() - before;
    mover.moves++;
    const { event, refusal } = decide(state, { type: 'play-turn', seat, by: 'bot', move }, shuffle);
    if (refusal) throw new Error(`An illegal move in the deal of seed ${seed}: ${refusal.detail}`);
    events.push(event);
    state = evolve(state, event);
  }
  const result = state.ending?.result ?? [];
  for (const { seat, score, place } of result) {
    const tally = seats[seat] as Tally;
    tally.points += score;
    if (result.every((other) => other.seat === seat || other.place > place)) tally.wins++;
  }
}

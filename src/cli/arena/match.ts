import { DEFAULT_RULES, type Rules, type SeatResult, seededRandom } from '../../engine/index.js';
import { playGame } from './game.js';
import { type Interval, winRateInterval } from './interval.js';
import type { Player } from './player.js';

export interface Match {
  /** Two to five. Each deal is played once for each, with everyone moved on by a seat. */
  readonly players: readonly Player[];
  /** Rounded up to whole deals. */
  readonly games: number;
  readonly seed: number;
  readonly rules?: Rules;
  readonly onGame?: () => void;
}

export interface Standing {
  readonly name: string;
  /** From 0 to 1. A win shared by n players counts 1/n. */
  readonly winRate: number;
  /** At 95% confidence. */
  readonly interval: Interval;
  readonly meanScore: number;
  readonly meanMs: number;
  readonly slowestMs: number;
}

export interface MatchResult {
  readonly games: number;
  readonly deals: number;
  /** In the order of `players`. */
  readonly standings: readonly Standing[];
}

interface Tally {
  readonly name: string;
  readonly winRateByDeal: number[];
  points: number;
  moves: number;
  ms: number;
  slowestMs: number;
}

export function gamesIn({ players, games }: Match): number {
  return Math.ceil(games / players.length) * players.length;
}

export async function playMatch(match: Match): Promise<MatchResult> {
  const { players, rules = DEFAULT_RULES } = match;
  const seats = players.length;
  const games = gamesIn(match);
  const deals = games / seats;
  const random = seededRandom(match.seed);
  const tallies = players.map(emptyTally);

  for (let deal = 0; deal < deals; deal++) {
    const cards = random(2 ** 31);
    for (let shift = 0; shift < seats; shift++) {
      const seeds = { cards, players: random(2 ** 31) };
      const { result, thinking } = await playGame(rotated(players, shift), rules, seeds);
      for (const [seat, tally] of rotated(tallies, shift).entries()) {
        const { score, place } = result[seat] as SeatResult;
        const share = place === 1 ? 1 / result.filter((each) => each.place === 1).length : 0;
        tally.winRateByDeal[deal] = (tally.winRateByDeal[deal] ?? 0) + share / seats;
        tally.points += score;
        addThinking(tally, thinking[seat] ?? []);
      }
      match.onGame?.();
    }
  }
  return { games, deals, standings: tallies.map((tally) => standingOf(tally, games)) };
}

function rotated<T>(items: readonly T[], shift: number): T[] {
  return [...items.slice(shift), ...items.slice(0, shift)];
}

function emptyTally({ name }: Player): Tally {
  return { name, winRateByDeal: [], points: 0, moves: 0, ms: 0, slowestMs: 0 };
}

function addThinking(tally: Tally, moves: readonly number[]): void {
  for (const ms of moves) {
    tally.moves++;
    tally.ms += ms;
    tally.slowestMs = Math.max(tally.slowestMs, ms);
  }
}

function standingOf(tally: Tally, games: number): Standing {
  const { name, winRateByDeal, points, moves, ms, slowestMs } = tally;
  const { mean, interval } = winRateInterval(winRateByDeal, games);
  return {
    name,
    winRate: mean,
    interval,
    meanScore: points / games,
    meanMs: ms / moves,
    slowestMs,
  };
}

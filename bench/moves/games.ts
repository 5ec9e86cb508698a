import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../src/engine/index.js';
import { type Load, repeatFor, type Timed, underLoad } from '../support/load.js';
import { until } from '../support/until.js';
import { type Host, LANES, type Match } from './host.js';

/** About half of a game. */
const HALF_GAME_MOVES = 20;
/** boardgame.io writes to the database after it has answered a `sync`. */
const AFTER_RECONNECTING_MS = 200;
const READ_WARM_UP_SECONDS = 0.25;

/** The games of each lane. */
export type Games = Match[][];

export interface UserRange {
  first: number;
  count: number;
}

export interface Moves extends Load {
  noticesDelivered: number;
  /** From the last answer until no notice was pending. */
  drainSeconds: number;
}

export const untimed: Timed = (request) => request();

export async function halfPlayGames(host: Host, count: number, users: UserRange): Promise<Games> {
  const games: Games = Array.from({ length: LANES }, () => []);
  await measureMoves(host, async (lane, timed) => {
    for (let game = lane; game < count; game += LANES) {
      const match = await host.deal(lane, playersOf(game, users));
      for (let made = 0; made < HALF_GAME_MOVES; made++) await match.move(timed);
      games[lane]?.push(match);
    }
  });
  return games;
}

/** Only moves are counted, but the time includes opening, joining and reading first hands. */
export function playWholeGames(host: Host, perLane: number, users: UserRange): Promise<Moves> {
  return measureMoves(host, async (lane, timed) => {
    for (let game = lane; game < perLane * LANES; game += LANES) {
      const match = await host.deal(lane, playersOf(game, users));
      while (!match.isOver()) await match.move(timed);
    }
  });
}

export async function moveOnceInEach(host: Host, games: Games): Promise<Moves> {
  await Promise.all(
    games.map(async (matches) => {
      for (const match of matches) await match.reconnect?.();
    }),
  );
  await sleep(AFTER_RECONNECTING_MS);
  return measureMoves(host, async (lane, timed) => {
    for (const match of games[lane] ?? []) await match.move(timed);
  });
}

export async function readGames(games: Games, seconds: number): Promise<Load> {
  const read = (matches: Match[], sent: number): Promise<unknown> =>
    (matches[sent % matches.length] as Match).read();
  await repeatFor(READ_WARM_UP_SECONDS, games, read);
  return repeatFor(seconds, games, read);
}

/** Every size of table has an equal share of the games, in each lane too. */
function playersOf(game: number, { first, count }: UserRange): number[] {
  const extra = (game + Math.floor(game / LANES)) % (MAX_PLAYERS - MIN_PLAYERS + 1);
  // Prime steps spread the games over all the users, and seat nobody twice.
  return Array.from(
    { length: MIN_PLAYERS + extra },
    (_, seat) => first + ((game * 7 + seat * 101) % count),
  );
}

/** Times `work` on every lane, waits for its notices, and fails unless every move was stored. */
async function measureMoves(
  host: Host,
  work: (lane: number, timed: Timed) => Promise<void>,
): Promise<Moves> {
  const delivered = (): number => host.notices?.delivered() ?? 0;
  const before = { stored: await host.storedMoves(), delivered: delivered() };
  const load = await underLoad([...Array(LANES).keys()], work);

  const answeredAt = performance.now();
  if (!(await until(async () => !(await host.notices?.arePending())))) {
    throw new Error('Some notices were never sent.');
  }
  const drainSeconds = (performance.now() - answeredAt) / 1000;

  if (!(await until(async () => (await host.storedMoves()) - before.stored === load.requests))) {
    throw new Error(`The moves stored do not match the ${load.requests} that were answered.`);
  }
  return { ...load, drainSeconds, noticesDelivered: delivered() - before.delivered };
}

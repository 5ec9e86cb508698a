import type { Timed } from '../support/load.js';
import type { ServerProcess } from './server-process.js';

/** How many games are played at once. A lane is a connection with one request in flight. */
export const LANES = 32;
/** Users are numbered from 0. */
export const USERS = 1500;

/** One game, as its players drive it. It outlives the server process that dealt it. */
export interface Match {
  isOver(): boolean;
  move(timed: Timed): Promise<void>;
  /** Fetches the position, as the player to move. */
  read(): Promise<unknown>;
  /** Only where the player to move must subscribe to the game before a new process can answer. */
  reconnect?(): Promise<void>;
}

/** A server of this game: ours, a peer or the floor. */
export interface Host {
  server: ServerProcess;
  /** Opens a game, seats the users, and reads their first hands. */
  deal(lane: number, users: number[]): Promise<Match>;
  /** The table that a move is written to. */
  moveTable: string;
  storedMoves(): Promise<number>;
  /** Only for a server with accounts: makes it as if no token had been used since yesterday. */
  ageTokens?(): Promise<unknown>;
  /** Only for a server that sends notices. */
  notices?: { arePending(): Promise<boolean>; delivered(): number };
}

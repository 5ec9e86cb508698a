// Players are numbered from 0.

/** Players, in seat order. One alone has a bye. */
export type Table = number[];
export type Round = Table[];

export interface PairingTask {
  players: number;
  tableSize: number;
  /** How many rounds to pair. */
  rounds: number;
  seed: number;
  /** The rounds that were played. A player who is no longer among the players is -1. */
  past?: readonly Round[];
  /** By player. If they are given, players meet others near their own points. */
  points?: readonly number[];
  /** Pairs who should not meet. */
  apart?: readonly (readonly [number, number])[];
}

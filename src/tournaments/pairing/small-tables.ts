import type { Round } from './task.js';

/** By player: how often they sat at a table smaller than the largest of its round, or had a bye. */
export function smallTablesOf(players: number, rounds: readonly Round[]): number[] {
  const counts = Array<number>(players).fill(0);
  for (const round of rounds) {
    const largest = Math.max(...round.map(({ length }) => length));
    for (const player of round.filter(({ length }) => length < largest).flat()) {
      if (player >= 0) counts[player] = (counts[player] ?? 0) + 1;
    }
  }
  return counts;
}

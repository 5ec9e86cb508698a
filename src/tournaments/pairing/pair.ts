import { type Random, seededRandom, shuffled } from '../../engine/index.js';
import { improve } from './improve.js';
import { spreadSeats } from './seats.js';
import { smallTablesOf } from './small-tables.js';
import type { PairingTask, Round } from './task.js';

/** Pure: the same task gives the same tables. */
export function pair(task: PairingTask): Round[] {
  const { players, tableSize, rounds: count, past = [], points } = task;
  const random = seededRandom(task.seed);
  const order = shuffled([...Array(players).keys()], random);
  if (points) order.sort((a, b) => (points[b] ?? 0) - (points[a] ?? 0));

  const isRoundRobin = tableSize === 2 && !points && past.length === 0;
  const rounds = isRoundRobin ? roundRobin(order, count) : firstDraft(task, order, random);
  // In a whole round robin everyone meets everyone, which cannot be bettered.
  if (!isRoundRobin || count < players - 1) improve(rounds, task, random);
  spreadSeats(rounds.flat(), past.flat());
  return rounds;
}

/** As few tables as will do, and as equal as they can be. The larger come first. */
export function tableSizes(players: number, tableSize: number): number[] {
  const tables = Math.ceil(players / tableSize);
  return Array.from({ length: tables }, (_, at) => Math.ceil((players - at) / tables));
}

/** The circle method: the last place stays, and the others move round by one each round. */
function roundRobin(order: readonly number[], count: number): Round[] {
  const circle = order.length - 1 + (order.length % 2);
  return Array.from({ length: count }, (_, round) => {
    const at = (step: number): number => (round + step) % circle;
    return Array.from({ length: (circle + 1) / 2 }, (_, step) =>
      [at(step), step === 0 ? circle : at(circle - step)].flatMap((place) => order[place] ?? []),
    );
  });
}

/** The smaller tables go to those who have had the fewest, and among them to the last in `order`. */
function firstDraft(task: PairingTask, order: readonly number[], random: Random): Round[] {
  const sizes = tableSizes(task.players, task.tableSize);
  const smallSeats = sizes
    .filter((size) => size < (sizes[0] ?? 0))
    .reduce((sum, size) => sum + size, 0);
  const rounds: Round[] = [];
  while (rounds.length < task.rounds) {
    const counts = smallTablesOf(task.players, [...(task.past ?? []), ...rounds]);
    const line = task.points ? order : shuffled(order, random);
    const small = new Set(
      line
        .toReversed()
        .sort((a, b) => (counts[a] ?? 0) - (counts[b] ?? 0))
        .slice(0, smallSeats),
    );
    const seated = [
      ...line.filter((player) => !small.has(player)),
      ...line.filter((player) => small.has(player)),
    ];
    rounds.push(sizes.map((size) => seated.splice(0, size)));
  }
  return rounds;
}

import type { Random } from '../../engine/index.js';
import { Meetings } from './meetings.js';
import { smallTablesOf } from './small-tables.js';
import type { PairingTask, Round, Table } from './task.js';

/** The search is bounded by steps and never by time, so that a seed always gives the same tables. */
const STEPS = { perSeat: 6000, most: 4_000_000 };

/** How readily a swap for the worse is made: at the first step, and at the last. */
const TEMPERATURE = { league: { first: 0.25, last: 0.08 }, swiss: { first: 0.02, last: 0.0005 } };

/** In a swiss round, a player is tried only at tables this near, which hold similar points. */
const NEAR_TABLES = 12;

/** Simulated annealing: swaps players between the tables of a round, mostly where that costs less. */
export function improve(rounds: Round[], task: PairingTask, random: Random): void {
  const { players, past = [], points } = task;
  const meetings = new Meetings(task, [...past, ...rounds].flat());
  const small = smallTablesOf(players, [...past, ...rounds]);
  const [fewest, most] = [Math.min(...small), Math.max(...small)];
  const { first, last } = TEMPERATURE[points ? 'swiss' : 'league'];
  const seats = players * rounds.length;
  const steps = Math.min(STEPS.perSeat * seats, STEPS.most);
  const isPerfect = (): boolean =>
    rounds
      .flat()
      .every((table) => table.every((player, seat) => meetings.costAt(player, table, seat) === 0));

  for (let step = 0; step < steps; step++) {
    if (step % (8 * seats) === 0 && isPerfect()) return;
    const round = rounds[random(rounds.length)] as Round;
    const at = random(round.length);
    const table = round[at] as Table;
    const seat = random(table.length);
    const one = table[seat] as number;
    const cost = meetings.costAt(one, table, seat);
    if (cost === 0) continue;

    const reach = points && cost < 1 ? Math.min(NEAR_TABLES, round.length) : round.length;
    const otherTable = round[
      (at + round.length + random(reach) - (reach >> 1)) % round.length
    ] as Table;
    if (otherTable === table) continue;
    const otherSeat = random(otherTable.length);
    const other = otherTable[otherSeat] as number;

    // A swap between tables of two sizes must leave the smaller ones shared out as evenly as before.
    const shift = table.length - otherTable.length;
    const [oneSmall, otherSmall] = [
      (small[one] as number) + shift,
      (small[other] as number) - shift,
    ];
    if (Math.min(oneSmall, otherSmall) < fewest || Math.max(oneSmall, otherSmall) > most) continue;

    const change =
      meetings.costAt(other, table, seat) +
      meetings.costAt(one, otherTable, otherSeat) -
      cost -
      meetings.costAt(other, otherTable, otherSeat);
    const temperature = first + ((last - first) * step) / steps;
    if (change > 0 && random(2 ** 30) / 2 ** 30 >= Math.exp(-change / temperature)) continue;
    meetings.seat(other, table, seat);
    meetings.seat(one, otherTable, otherSeat);
    [small[one], small[other]] = [oneSmall, otherSmall];
  }
}

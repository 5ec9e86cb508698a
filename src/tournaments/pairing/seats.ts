import { MAX_PLAYERS } from '../../engine/index.js';
import type { Table } from './task.js';

/**
 * Reorders each table, so that every player has each seat about equally often. The opening hands
 * differ by seat. The `past` tables count too, and stay as they are.
 */
export function spreadSeats(tables: readonly Table[], past: readonly Table[]): void {
  const counts = new Map<number, number[]>();
  const seatsOf = (player: number): number[] => {
    if (!counts.has(player)) counts.set(player, Array<number>(MAX_PLAYERS).fill(0));
    return counts.get(player) as number[];
  };
  const count = (table: Table, change: number): void =>
    table.forEach((player, seat) => ((seatsOf(player)[seat] as number) += change));
  const isGame = ({ length }: Table): boolean => length > 1;

  for (const table of past.filter(isGame)) count(table, 1);
  const tablesOf = new Map<number, Table[]>();
  for (const table of tables.filter(isGame)) {
    table.splice(0, table.length, ...leastUsedOrder(table, seatsOf));
    count(table, 1);
    for (const player of table) tablesOf.set(player, [...(tablesOf.get(player) ?? []), table]);
  }

  // Each chain of swaps lowers the sum of the squared counts, so this ends.
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    for (const player of tablesOf.keys()) {
      for (const [from, to] of SEAT_PAIRS) {
        const surplusOf = (someone: number): number =>
          (seatsOf(someone)[from] ?? 0) - (seatsOf(someone)[to] ?? 0);
        for (const table of chainFrom(player, from, to, tablesOf, surplusOf)) {
          count(table, -1);
          [table[from], table[to]] = [table[to] as number, table[from] as number];
          count(table, 1);
          isChanged = true;
        }
      }
    }
  }
}

const SEATS = [...Array(MAX_PLAYERS).keys()];
const SEAT_PAIRS = SEATS.flatMap((from) =>
  SEATS.filter((to) => to !== from).map((to) => [from, to] as const),
);

function leastUsedOrder(table: Table, seatsOf: (player: number) => number[]): Table {
  const uses = (order: Table): number =>
    order.reduce((sum, player, seat) => sum + (seatsOf(player)[seat] ?? 0), 0);
  return ordersOf(table).reduce((best, order) => (uses(order) < uses(best) ? order : best));
}

function ordersOf(table: Table): Table[] {
  if (table.length < 2) return [table];
  return table.flatMap((first, at) =>
    ordersOf(table.toSpliced(at, 1)).map((rest) => [first, ...rest]),
  );
}

/**
 * The tables at which to swap two seats, so that a player who has had `from` too often passes it on
 * to one who has had it too seldom. Everyone in between gives one and gets one.
 */
function chainFrom(
  start: number,
  from: number,
  to: number,
  tablesOf: Map<number, Table[]>,
  surplusOf: (player: number) => number,
): Table[] {
  const surplus = surplusOf(start);
  if (surplus < 2) return [];
  const chains = new Map<number, Table[]>([[start, []]]);
  for (const [player, chain] of chains) {
    if (surplus - surplusOf(player) > 2) return chain;
    for (const table of tablesOf.get(player) ?? []) {
      const next = table[to];
      if (table[from] === player && next !== undefined && !chains.has(next))
        chains.set(next, [...chain, table]);
    }
  }
  return [];
}

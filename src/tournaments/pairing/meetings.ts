import type { PairingTask, Table } from './task.js';

/** What it costs to seat two players together. A repeat costs more each time. */
const COST = { block: 1000, repeat: 1, perSquaredPoint: 0.05 };

/** How often each two players meet, and what one more meeting would cost. */
export class Meetings {
  private readonly players: number;
  private readonly counts: Uint8Array;
  private readonly fixed: Float32Array;

  constructor({ players, apart = [], points }: PairingTask, tables: readonly Table[]) {
    this.players = players;
    this.counts = new Uint8Array(players * players);
    this.fixed = new Float32Array(players * players);
    points?.forEach((mine, one) =>
      this.fixed.set(
        points.map((theirs) => COST.perSquaredPoint * (mine - theirs) ** 2),
        one * players,
      ),
    );
    for (const [one, other] of apart) {
      this.fixed[one * players + other] = this.fixed[other * players + one] = COST.block;
    }
    for (const table of tables) {
      const present = table.filter((player) => player >= 0);
      present.forEach((player, seat) => this.count(player, present.slice(0, seat), -1, 1));
    }
  }

  /** The cost of `player` in that seat of `table`, whether they sit there now or would. */
  costAt(player: number, table: Table, seat: number): number {
    const counted = Number(table[seat] === player);
    let cost = 0;
    for (let other = 0; other < table.length; other++) {
      if (other === seat) continue;
      const pair = player * this.players + (table[other] as number);
      cost +=
        COST.repeat * ((this.counts[pair] as number) - counted) + (this.fixed[pair] as number);
    }
    return cost;
  }

  /** Puts `player` in that seat, in place of whoever has it. */
  seat(player: number, table: Table, seat: number): void {
    this.count(table[seat] as number, table, seat, -1);
    this.count(player, table, seat, 1);
    table[seat] = player;
  }

  private count(player: number, table: Table, ownSeat: number, change: number): void {
    table.forEach((other, seat) => {
      if (seat === ownSeat) return;
      const count = (this.counts[player * this.players + other] as number) + change;
      this.counts[player * this.players + other] = this.counts[other * this.players + player] =
        count;
    });
  }
}

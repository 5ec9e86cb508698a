import { Injectable } from '@nestjs/common';
import { standpointAt } from '../games/reads/past.js';
import type { Asker, Table } from '../games/store/table.js';
import { Tables } from '../games/store/tables.js';
import type { Replay } from './replays.dto.js';
import { showReplay } from './show-replay.js';

@Injectable()
export class Replays {
  constructor(private readonly tables: Tables) {}

  async read(id: string, asker: Asker, seat?: number): Promise<Replay> {
    return this.of(await this.tables.loadFor(id, asker), asker, seat);
  }

  async of(table: Table, asker: Asker, seat?: number): Promise<Replay> {
    const standpoint = standpointAt(table, asker, seat);
    return showReplay(table, await this.tables.history(table), asker, standpoint);
  }
}

import { Injectable } from '@nestjs/common';
import { RECORD_FORMAT, recordOf } from '../../engine/index.js';
import { type Page, slicePage } from '../../platform/http/pages.js';
import { Problem } from '../../platform/problems/problem.js';
import type { EventDto } from '../shapes/event.dto.js';
import type { PositionDto } from '../shapes/position.dto.js';
import type { RecordDto } from '../shapes/record.dto.js';
import { type Asker, namesAt, requireFinished, type Table } from '../store/table.js';
import { Tables } from '../store/tables.js';
import { eventsAs, positionAs, standpointAt, statesOf } from './past.js';
import type { EventsQuery } from './reads.dto.js';

/** A game's past, straight from its log. */
@Injectable()
export class History {
  constructor(private readonly tables: Tables) {}

  async events(id: string, asker: Asker, query: EventsQuery): Promise<Page<EventDto>> {
    const table = await this.tables.loadFor(id, asker);
    const { items, nextCursor } = slicePage(await this.tables.history(table), query, query.after);
    return {
      items: table.state ? eventsAs(items, standpointAt(table, asker, query.seat)) : [],
      nextCursor,
    };
  }

  async position(id: string, asker: Asker, turns: number, seat?: number): Promise<PositionDto> {
    const table = await this.tables.loadFor(id, asker);
    const standpoint = standpointAt(table, asker, seat);
    const states = statesOf(await this.tables.history(table));
    const state = states[turns];
    if (state) return positionAs(state, standpoint);
    throw new Problem('not-found', `This game's positions run from 0 to ${states.length - 1}.`);
  }

  async record(id: string, asker: Asker): Promise<RecordDto> {
    return this.recordOf(await this.tables.loadFor(id, asker));
  }

  async recordOf(table: Table): Promise<RecordDto> {
    requireFinished(table);
    return {
      format: RECORD_FORMAT,
      players: namesAt(table),
      ...recordOf(await this.tables.events(table)),
    };
  }
}

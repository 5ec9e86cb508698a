import { Injectable } from '@nestjs/common';
import {
  type GameEvent,
  RECORD_FORMAT,
  recordOf,
  replay,
  viewPosition,
} from '../../engine/index.js';
import { type Page, slicePage } from '../../platform/http/pages.js';
import { Problem } from '../../platform/problems/problem.js';
import { type EventDto, showEvent } from '../shapes/event.dto.js';
import type { PositionDto } from '../shapes/position.dto.js';
import type { RecordDto } from '../shapes/record.dto.js';
import {
  type Asker,
  nameOf,
  requireDealt,
  statusOf,
  type Table,
  viewerAt,
} from '../store/table.js';
import { Tables } from '../store/tables.js';
import type { EventsQuery } from './reads.dto.js';

/** A game's past, straight from its log. */
@Injectable()
export class History {
  constructor(private readonly tables: Tables) {}

  async events(id: string, asker: Asker, query: EventsQuery): Promise<Page<EventDto>> {
    const table = await this.tables.loadFor(id, asker);
    const { items, nextCursor } = slicePage(await this.tables.history(table), query, query.after);
    return { items: items.map((entry) => showEvent(entry, viewerAt(table, asker))), nextCursor };
  }

  async position(id: string, asker: Asker, turns: number): Promise<PositionDto> {
    const table = await this.tables.loadFor(id, asker);
    const played = requireDealt(table).turn - 1;
    if (turns > played) {
      throw new Problem('not-found', `This game's positions run from 0 to ${played}.`);
    }
    const events = await this.eventsOf(table);
    const next = events.findIndex((event) => event.type === 'turn-played' && event.turn > turns);
    const state = replay(next < 0 ? events : events.slice(0, next));
    return viewPosition(state, viewerAt(table, asker));
  }

  async record(id: string, asker: Asker): Promise<RecordDto> {
    return this.recordOf(await this.tables.loadFor(id, asker));
  }

  async recordOf(table: Table): Promise<RecordDto> {
    if (statusOf(table) === 'aborted') {
      throw new Problem('game-aborted', 'An aborted game has no result and no record.');
    }
    if (statusOf(table) !== 'finished') {
      throw new Problem('game-not-over', 'A record shows every card, so it waits for the end.');
    }
    const players = table.players.map((sitter, seat) => nameOf(sitter) ?? `Seat ${seat}`);
    return { format: RECORD_FORMAT, players, ...recordOf(await this.eventsOf(table)) };
  }

  private async eventsOf(table: Table): Promise<GameEvent[]> {
    return (await this.tables.history(table)).map(({ data }) => data);
  }
}

import { Injectable } from '@nestjs/common';
import { formatOf, recordOf } from '../../engine/index.js';
import { type Page, slicePage } from '../../platform/http/pages.js';
import { Problem } from '../../platform/problems/problem.js';
import { requireFinished } from '../access.js';
import type { EventDto } from '../dto/event.dto.js';
import type { PositionDto } from '../dto/position.dto.js';
import type { RecordDto } from '../dto/record.dto.js';
import { type Asker, eventsOf, type Game, namesAt } from '../game.js';
import { GameStore } from '../game.store.js';
import { asAsked, eventsAs, positionAs, statesOf, viewerFor } from './past.js';
import type { EventsQuery } from './reads.dto.js';

/** A game's past, straight from its log. */
@Injectable()
export class HistoryService {
  constructor(private readonly store: GameStore) {}

  async events(id: string, asker: Asker, query: EventsQuery): Promise<Page<EventDto>> {
    const game = await this.store.loadFor(id, asker);
    const { items, nextCursor } = slicePage(game.log, query, query.after);
    return {
      items: game.state
        ? eventsAs(items, viewerFor(game, asker, query.seat)).map((event) =>
            asAsked(event, game, query),
          )
        : [],
      nextCursor,
    };
  }

  async position(id: string, asker: Asker, turns: number, seat?: number): Promise<PositionDto> {
    const game = await this.store.loadFor(id, asker);
    const viewer = viewerFor(game, asker, seat);
    const states = statesOf(game.log);
    const state = states[turns];
    if (state) return positionAs(state, viewer);
    throw new Problem('not-found', `This game's positions run from 0 to ${states.length - 1}.`);
  }

  async record(id: string, asker: Asker): Promise<RecordDto> {
    return showRecord(await this.store.loadFor(id, asker));
  }
}

export function showRecord(game: Game): RecordDto {
  requireFinished(game);
  const record = recordOf(eventsOf(game));
  return { format: formatOf(record), players: namesAt(game), ...record };
}

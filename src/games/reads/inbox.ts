import { Injectable } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { DataSource } from 'typeorm';
import type { Caller } from '../../accounts/caller.js';
import type { GameEvent } from '../../engine/index.js';
import type { Entry } from '../../event-log/event-log.js';
import { keyIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../../platform/http/pages.js';
import { GAME_EVENT, type EventDto, showEvent } from '../shapes/event.dto.js';
import { GameDto, showGame } from '../shapes/game.dto.js';
import { requireSeat, viewerAt } from '../store/table.js';
import { skipNewer, Tables } from '../store/tables.js';

export class WaitingGame extends GameDto {
  @ApiProperty({
    type: 'array',
    items: GAME_EVENT,
    description: 'Since the last move that I chose.',
  })
  sinceMyMove!: EventDto[];
}

export function sinceLastMove(history: Entry<GameEvent>[], seat: number): Entry<GameEvent>[] {
  const last = history.findLastIndex(
    ({ data }) => data.type === 'turn-played' && data.seat === seat && data.by === 'player',
  );
  return history.slice(last + 1);
}

// A keyset, because a player empties the inbox while paging through it.
const CURSOR = /^(-?\d{1,16}(\.\d{1,20})?|Infinity) [\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const MOST_URGENT = `
  SELECT * FROM (
    SELECT coalesce(deadline, 'Infinity') AS due, game_id AS id FROM clocks WHERE mover_id = $1
  ) waiting
  WHERE $2::float8 IS NULL OR (due, id) > ($2, $3) ORDER BY due, id LIMIT $4`;

@Injectable()
export class Inbox {
  constructor(
    private readonly database: DataSource,
    private readonly tables: Tables,
  ) {}

  async list(me: Pick<Caller, 'id'>, query: PageQuery): Promise<Page<WaitingGame>> {
    const limit = query.limit ?? PAGE_SIZE;
    const [due, id] = keyIn(query, (key) => CURSOR.test(key))?.split(' ') ?? [];
    const rows = await this.database.query<{ due: number; id: string }[]>(MOST_URGENT, [
      me.id,
      due,
      id,
      limit + 1,
    ]);
    const { items, nextCursor } = pageOf(rows, limit, (last) => `${last.due} ${last.id}`);
    const games = await Promise.all(items.map((item) => this.show(item.id, me).catch(skipNewer)));
    return { items: games.filter((game) => game !== null), nextCursor };
  }

  private async show(id: string, me: Pick<Caller, 'id'>): Promise<WaitingGame | null> {
    const table = await this.tables.load(id);
    if (table.clock?.moverId !== me.id) return null;
    const since = sinceLastMove(await this.tables.history(table), requireSeat(table, me));
    const sinceMyMove = since.map((entry) => showEvent(entry, viewerAt(table, me)));
    return Object.assign(showGame(table, me), { sinceMyMove });
  }
}

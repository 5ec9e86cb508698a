import { Injectable } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import type { Caller } from '../../accounts/caller.js';
import type { GameEvent } from '../../engine/index.js';
import type { Entry } from '../../event-log/entry.js';
import { keyIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../../platform/http/pages.js';
import { requireSeat, viewerAt } from '../access.js';
import { type EventDto, GAME_EVENT, showEvent } from '../dto/event.dto.js';
import { GameDto, showGame } from '../dto/game.dto.js';
import type { Asker, Game } from '../game.js';
import { GameStore } from '../game.store.js';
import { ClocksRepository } from '../time/clocks.repository.js';

export class WaitingGame extends GameDto {
  @ApiProperty({
    type: 'array',
    items: GAME_EVENT,
    description: 'Since the last move that I chose.',
  })
  sinceMyMove!: EventDto[];
}

export function sinceLastMove(
  history: readonly Entry<GameEvent>[],
  seat: number,
): Entry<GameEvent>[] {
  const last = history.findLastIndex(
    ({ data }) => data.type === 'turn-played' && data.seat === seat && data.by === 'player',
  );
  return history.slice(last + 1);
}

// A keyset, because a player empties the inbox while paging through it.
const CURSOR = /^(-?\d{1,16}(\.\d{1,20})?|Infinity) [\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

@Injectable()
export class InboxService {
  constructor(
    private readonly clocks: ClocksRepository,
    private readonly store: GameStore,
  ) {}

  async list(me: Pick<Caller, 'id'>, query: PageQuery): Promise<Page<WaitingGame>> {
    const limit = query.limit ?? PAGE_SIZE;
    const [due, id] = keyIn(query, (key) => CURSOR.test(key))?.split(' ') ?? [];
    const rows = await this.clocks.waitingFor(me.id, { due, id }, limit + 1);
    const { items, nextCursor } = pageOf(rows, limit, (last) => `${last.due} ${last.id}`);
    const games = await this.store.loadMany(items.map((item) => item.id));
    const waiting = games.flatMap((game) => (game?.clock?.moverId === me.id ? game : []));
    return { items: waiting.map((game) => showWaiting(game, me)), nextCursor };
  }
}

function showWaiting(game: Game, me: Asker): WaitingGame {
  const since = sinceLastMove(game.log, requireSeat(game, me));
  const sinceMyMove = since.map((entry) => showEvent(entry, viewerAt(game, me)));
  return Object.assign(showGame(game, me), { sinceMyMove });
}

import { Injectable } from '@nestjs/common';
import { MAX as LAST_ID } from 'uuid';
import { AccountsService } from '../../accounts/accounts.service.js';
import { idIn, type Page, PAGE_SIZE, pageOf } from '../../platform/http/pages.js';
import { mayWatch } from '../access.js';
import { type GameDto, showGame } from '../dto/game.dto.js';
import type { Asker, Game } from '../game.js';
import { GameStore } from '../game.store.js';
import { GamesRepository } from '../games.repository.js';
import { EVERYONE } from './listing.entity.js';
import { ListingsRepository } from './listings.repository.js';
import type { GamesQuery } from './reads.dto.js';

/** A game that a newer release stored cannot be loaded. */
export interface ListedGame {
  id: string;
  game: Game | null;
}

@Injectable()
export class GameListService {
  constructor(
    private readonly listings: ListingsRepository,
    private readonly games: GamesRepository,
    private readonly accounts: AccountsService,
    private readonly store: GameStore,
  ) {}

  /** The public games, and the asker's own. */
  async list(asker: Asker, query: GamesQuery): Promise<Page<GameDto>> {
    const { player, limit = PAGE_SIZE } = query;
    const visibleTo = asker ? [EVERYONE, asker.id] : [EVERYONE];
    const user = player === undefined ? null : await this.accounts.find(player);
    const listedFor = player === undefined ? visibleTo : [user?.suspended ? undefined : user?.id];
    const rows = await this.listings.search({
      ...query,
      listedFor,
      visibleTo,
      askerId: asker?.id,
      after: idIn(query) ?? LAST_ID,
      limit: limit + 1,
    });

    const { items, nextCursor } = pageOf(rows, limit, ({ id }) => id);
    const games = await this.store.loadMany(items.map(({ id }) => id));
    // The game has the last word on who may see it: a listing is only a projection.
    const visible = games.flatMap((game) => (game && mayWatch(game, asker) ? game : []));
    return { items: visible.map((game) => showGame(game, asker)), nextCursor };
  }

  /** All of a user's games, oldest first, a page at a time. */
  async *allOf(userId: string): AsyncGenerator<ListedGame[]> {
    const ids = await this.games.allOf(userId);
    while (ids.length > 0) {
      const page = ids.splice(0, PAGE_SIZE);
      const games = await this.store.loadMany(page);
      yield page.map((id, index) => ({ id, game: games[index] ?? null }));
    }
  }
}

import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Caller } from '../accounts/caller.js';
import { holdAccount } from '../accounts/users.repository.js';
import { type Game, GameStore, isImportOf, requireDealt, requirePlayer } from '../games/index.js';
import { Problem } from '../platform/problems/problem.js';
import { newCode } from '../platform/secrets.js';
import { Settings } from '../platform/settings.js';
import { PAGES } from '../platform/web/paths.js';
import type { ShareDto } from './replays.dto.js';
import { SharesRepository } from './shares.repository.js';

@Injectable()
export class SharesService {
  constructor(
    private readonly database: DataSource,
    private readonly shares: SharesRepository,
    private readonly store: GameStore,
    private readonly settings: Settings,
  ) {}

  /** Asking again gives the same link. */
  async giveOut(gameId: string, me: Caller): Promise<ShareDto> {
    const game = await this.store.load(gameId);
    if (!isImportOf(game, me)) requirePlayer(game, me);
    if (!requireDealt(game).ending)
      throw new Problem('game-not-over', 'A link shows every card, so it waits for the end.');
    await this.database.transaction(async (transaction) => {
      await holdAccount(transaction, me);
      await this.shares.addUnlessPresent(transaction, { userId: me.id, gameId, code: newCode() });
    });
    return this.read(gameId, me);
  }

  async read(gameId: string, me: Caller): Promise<ShareDto> {
    const share = await this.shares.findBy({ userId: me.id, gameId });
    if (!share) throw new Problem('not-found', 'You have given out no link to that game.');
    return {
      code: share.code,
      url: `${this.settings.publicUrl ?? ''}${PAGES.share}#${share.code}`,
    };
  }

  async takeBack(gameId: string, me: Caller): Promise<void> {
    await this.shares.remove({ userId: me.id, gameId });
  }

  async open(code: string): Promise<Game> {
    const share = await this.shares.findBy({ code });
    if (!share) throw new Problem('not-found', 'That link is wrong, or was taken back.');
    return this.store.load(share.gameId);
  }
}

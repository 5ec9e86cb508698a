import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Block } from '../accounts/block.entity.js';
import { BlocksService } from '../accounts/blocks.service.js';
import {
  type Game,
  GamesRepository,
  GameStore,
  type Player,
  playerOf,
  statusOf,
} from '../games/index.js';
import { newCode } from '../platform/secrets.js';
import { InvitationsRepository } from './invitations.repository.js';
import { InvitationsService } from './invitations.service.js';
import { withoutHold, withoutPlayer } from './seating.js';

/** Takes people away from open tables: two who have blocked each other, and one who is suspended. */
@Injectable()
export class PartingService {
  constructor(
    private readonly games: GamesRepository,
    private readonly store: GameStore,
    private readonly invitations: InvitationsRepository,
    private readonly inviting: InvitationsService,
    blocks: BlocksService,
  ) {
    blocks.onBlock((transaction, block) => this.part(transaction, block));
  }

  /** Each table gets a new code too, so that the links which they gave out admit nobody. */
  async unseatEverywhere(transaction: EntityManager, userId: string): Promise<void> {
    await this.atOpenTablesOf(transaction, userId, (game, player) => ({
      ...withoutPlayer(game, player),
      invite: game.invite && newCode(),
      newcomers: 0,
    }));
    await this.inviting.erase(transaction, userId);
  }

  /** A block gives nobody power over another's table, so there it is the blocker who goes. */
  private async part(transaction: EntityManager, block: Block): Promise<void> {
    await this.invitations.dropBlocked(transaction, block);
    await this.atOpenTablesOf(transaction, block.userId, (game, blocker) => {
      const blocked = playerOf(game, { id: block.blockedId });
      if (!blocked)
        return game.creatorId === block.userId ? withoutHold(game, block.blockedId) : game;
      return withoutPlayer(game, game.creatorId === block.userId ? blocked : blocker);
    });
  }

  /** The tables are held, so that anyone who is sitting down at this moment is judged again. */
  private async atOpenTablesOf(
    transaction: EntityManager,
    userId: string,
    change: (game: Game, player: Player) => Game,
  ): Promise<void> {
    await this.store.updateHeld(
      transaction,
      await this.games.openTablesOf(userId, transaction),
      (game) => {
        const player = playerOf(game, { id: userId });
        return player && statusOf(game) === 'open' ? change(game, player) : game;
      },
    );
  }
}

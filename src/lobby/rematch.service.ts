import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { BlocksRepository } from '../accounts/blocks.repository.js';
import type { Caller } from '../accounts/caller.js';
import { UsersRepository } from '../accounts/users.repository.js';
import { MIN_PLAYERS } from '../engine/index.js';
import {
  type Game,
  type GameDto,
  GameStore,
  playerOf,
  requireDealt,
  requirePlayer,
  statusOf,
  userIdsAt,
} from '../games/index.js';
import { Problem } from '../platform/problems/problem.js';
import { newCode } from '../platform/secrets.js';
import { Throttle } from '../platform/throttle/throttle.js';
import type { Rematch } from './lobby.dto.js';
import { LobbyService, NEW_TABLES } from './lobby.service.js';

@Injectable()
export class RematchService {
  constructor(
    private readonly database: DataSource,
    private readonly store: GameStore,
    private readonly lobby: LobbyService,

    private readonly users: UsersRepository,
    private readonly blocks: BlocksRepository,
    private readonly throttle: Throttle,
  ) {}

  async read(id: string, me: Caller): Promise<Rematch> {
    const old = await this.store.load(id);
    requirePlayer(old, me);
    const rematch = old.rematchId ? await this.store.load(old.rematchId) : null;
    if (!rematch || rematch.cancelled) throw new Problem('not-found', 'No rematch is on offer.');
    return {
      id: rematch.id,
      status: statusOf(rematch),
      seated: playerOf(rematch, me) !== undefined,
    };
  }

  /** The first to ask opens the table and invites the rest. Whoever asks later joins it. */
  async ask(id: string, me: Caller): Promise<GameDto> {
    const asked = await this.store.load(id);
    requirePlayer(asked, me);
    if (!requireDealt(asked).ending) throw new Problem('game-not-over', 'Finish this game first.');

    await this.throttle.enforce(NEW_TABLES, me.id);
    let rematch = asked;
    await this.database.transaction((transaction) =>
      this.store.updateHeld(transaction, [id], async (old) => {
        const offered = old.rematchId ? await this.store.load(old.rematchId, transaction) : null;
        rematch = offered && !offered.cancelled ? offered : await this.offer(transaction, old, me);
        return { ...old, rematchId: rematch.id };
      }),
    );
    // A seat at the old game is as good as the code: an invitation may be used up, or never sent.
    return this.lobby.join(rematch.id, me, { invite: rematch.invite });
  }

  private async offer(transaction: EntityManager, old: Game, me: Caller): Promise<Game> {
    const { visibility, rules, turnSeconds, rated, players } = old;
    const others = await this.users.living(
      userIdsAt(old).filter((userId) => userId !== me.id),
      transaction,
    );
    const isBlocked = await Promise.all(
      others.map((blockedId) => this.blocks.exists({ userId: me.id, blockedId })),
    );
    const guestIds = others.filter((_, at) => !isBlocked[at]);
    const size = old.size - (others.length - guestIds.length);
    if (size < MIN_PLAYERS)
      throw new Problem('not-admitted', 'You have blocked everyone else who played.');
    // With a code even if it is public, so that no stranger takes one of the seats.
    const settings = {
      creatorId: me.id,
      rematchOf: old.id,
      size,
      visibility,
      invite: newCode(),
      rules,
      turnSeconds,
      // Only a tournament can have a private game rated.
      rated: rated && visibility === 'public',
    };
    const bots = players.flatMap(({ bot }) => (bot ? { bot } : []));
    return this.lobby.open(settings, { bots, guestIds }, transaction);
  }
}

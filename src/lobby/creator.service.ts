import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Caller } from '../accounts/caller.js';
import type { BotLevel } from '../bots/index.js';
import { MIN_PLAYERS } from '../engine/index.js';
import { type Game, type GameDto, GameStore, requireNamed, showGame } from '../games/index.js';
import type { Attempt } from '../platform/idempotency/attempt.js';
import { IdempotencyService } from '../platform/idempotency/idempotency.service.js';
import { Problem } from '../platform/problems/problem.js';
import { newCode } from '../platform/secrets.js';
import { LobbyService } from './lobby.service.js';
import { requireCreator } from './require-creator.js';
import { cancelled, withoutPlayer, withPlayer } from './seating.js';

/** What a table's creator may do before the deal. */
@Injectable()
export class CreatorService {
  constructor(
    private readonly store: GameStore,
    private readonly lobby: LobbyService,
    private readonly idempotency: IdempotencyService,
  ) {}

  async cancel(id: string, me: Caller): Promise<GameDto> {
    return showGame(await this.arrange(id, me, cancelled), me);
  }

  /** The code that the player knows no longer lets them back in. */
  async remove(id: string, me: Caller, nameOrId: string): Promise<GameDto> {
    const after = await this.lobby.unseat(id, (game) => {
      requireCreator(game, me);
      const player = requireNamed(game, nameOrId);
      if (player.userId === me.id) {
        throw new Problem('not-removable', 'To go yourself, leave or cancel the table.');
      }
      return { ...withoutPlayer(game, player), barred: game.barred.concat(player.userId ?? []) };
    });
    return showGame(after, me);
  }

  async renewInvite(id: string, me: Caller): Promise<GameDto> {
    const after = await this.arrange(id, me, (game) => {
      if (game.invite === null) throw new Problem('no-invite-code', 'Anyone may join this table.');
      return { ...game, invite: newCode(), newcomers: 0 };
    });
    return showGame(after, me);
  }

  async seatBot(id: string, me: Caller, bot: BotLevel, attempt: Attempt): Promise<GameDto> {
    const seat = (game: Game): Promise<Game> => {
      if (game.rated)
        throw new Problem('table-is-rated', "The server's bots do not play rated games.");
      return this.lobby.dealIfFull(withPlayer(game, { bot }));
    };
    const after = await this.idempotency.once(me.id, attempt, {
      create: (transaction) => this.arrange(id, me, seat, transaction),
      find: () => this.store.loadFor(id, me),
    });
    return showGame(after, me);
  }

  async start(id: string, me: Caller): Promise<GameDto> {
    const after = await this.arrange(id, me, (game) => {
      if (game.branch)
        throw new Problem('too-few-players', 'A branch needs all its seats taken. Seat a bot.');
      if (game.players.length < MIN_PLAYERS) {
        throw new Problem('too-few-players', 'A game takes two. Wait for a player, or seat a bot.');
      }
      return this.lobby.dealIfFull({ ...game, size: game.players.length });
    });
    return showGame(after, me);
  }

  private arrange(
    id: string,
    me: Caller,
    change: (game: Game) => Game | Promise<Game>,
    transaction?: EntityManager,
  ): Promise<Game> {
    return this.store.update(id, (game) => change(requireCreator(game, me)), { transaction });
  }
}

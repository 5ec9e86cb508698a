import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { MAX as LAST_ID, NIL as FIRST_ID } from 'uuid';
import { AccountsService } from '../accounts/accounts.service.js';
import { BlocksService } from '../accounts/blocks.service.js';
import type { Caller } from '../accounts/caller.js';
import { holdAccount } from '../accounts/users.repository.js';
import {
  DAY,
  type Game,
  GameStore,
  noSuchGame,
  playerOf,
  requireOpen,
  requirePlayer,
  showGame,
  statusOf,
} from '../games/index.js';
import { noticeJob } from '../notifications/notices/owed-notices.js';
import { WordingService, type Words } from '../notifications/notices/wording.service.js';
import { Hints, topic } from '../platform/database/hints.js';
import { idIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../platform/http/pages.js';
import { JobsRepository } from '../platform/jobs/jobs.repository.js';
import { Problem } from '../platform/problems/problem.js';
import { Scheduler } from '../platform/scheduler.js';
import { sameSecret } from '../platform/secrets.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import type { Guest, InvitationDto, InvitePreview } from './invitations.dto.js';
import { InvitationsRepository, type ReceivedInvitation } from './invitations.repository.js';

const INVITATIONS: Limit = { of: 'invitations', most: 200, seconds: DAY };

@Injectable()
export class InvitationsService {
  constructor(
    private readonly database: DataSource,
    private readonly invitations: InvitationsRepository,
    private readonly accounts: AccountsService,
    private readonly store: GameStore,
    private readonly jobs: JobsRepository,
    private readonly throttle: Throttle,
    private readonly hints: Hints,
    wording: WordingService,
    blocks: BlocksService,
    scheduler: Scheduler,
  ) {
    wording.addWriter('invited', (game, userId) => this.noticeOf(game, userId));
    blocks.onBlock((transaction, block) => invitations.dropBlocked(transaction, block));
    scheduler.repeat('Removing lapsed invitations', 600_000, () => invitations.removeLapsed());
  }

  async invite(id: string, me: Caller, name: string): Promise<void> {
    const guest = await this.accounts.require(name);
    await this.throttle.enforce(INVITATIONS, me.id);
    const game = await this.store.update(id, (game) => {
      requirePlayer(game, me);
      requireOpen(game);
      if (!game.barred.includes(guest.id)) return game;
      if (game.creatorId === me.id)
        return { ...game, barred: game.barred.filter((other) => other !== guest.id) };
      throw new Problem(
        'not-admitted',
        `${guest.name} was removed from this table. Only its creator can invite them again.`,
      );
    });
    if (playerOf(game, guest)) return;
    await this.database.transaction(async (transaction) => {
      await holdAccount(transaction, me);
      await this.send(transaction, id, me.id, [guest.id]);
    });
  }

  /** Passes over, without a sign, those who have blocked the inviter or were asked before. */
  async send(
    transaction: EntityManager,
    gameId: string,
    inviterId: string,
    guestIds: string[],
  ): Promise<void> {
    const invited = await this.invitations.add(transaction, gameId, inviterId, guestIds);
    await this.jobs.add(
      transaction,
      invited.map((userId) => noticeJob(userId, { kind: 'invited', gameId, version: 0 })),
    );
    this.hints.send(invited.map(topic.user), transaction);
  }

  async guests(id: string, me: Caller, query: PageQuery): Promise<Page<Guest>> {
    requirePlayer(await this.store.load(id), me);
    const limit = query.limit ?? PAGE_SIZE;
    const guests = await this.invitations.guestsOf(id, idIn(query) ?? FIRST_ID, limit + 1);
    return pageOf(guests, limit, ({ user }) => user.id);
  }

  async preview(id: string, code: string): Promise<InvitePreview> {
    const game = await this.store.load(id);
    if (game.invite === null || !sameSecret(game.invite, code)) throw noSuchGame();
    const { size, players, turnSeconds, creatorId } = game;
    const from = playerOf(game, { id: creatorId })?.name ?? null;
    return { from, status: statusOf(game), size, freeSeats: size - players.length, turnSeconds };
  }

  async received(
    userId: string,
    query: PageQuery,
    { withDeclined = false } = {},
  ): Promise<Page<ReceivedInvitation>> {
    const limit = query.limit ?? PAGE_SIZE;
    const rows = await this.invitations.sentTo(
      userId,
      idIn(query) ?? LAST_ID,
      limit + 1,
      withDeclined,
    );
    return pageOf(rows, limit, ({ gameId }) => gameId);
  }

  async list(me: Caller, query: PageQuery): Promise<Page<InvitationDto>> {
    const { items, nextCursor } = await this.received(me.id, query);
    const games = await this.store.loadMany(items.map(({ gameId }) => gameId));
    const invitations = items.flatMap(({ from }, index) => {
      const game = games[index];
      // A table that was dealt in between is no longer this user's to see.
      return game && statusOf(game) === 'open' ? { from, game: showGame(game, me) } : [];
    });
    return { items: invitations, nextCursor };
  }

  async decline(gameId: string, me: Caller): Promise<void> {
    if (!(await this.invitations.find(gameId, me.id))) {
      throw new Problem('not-found', 'You have no invitation to that game.');
    }
    await this.invitations.decline(gameId, me.id);
    this.hints.send([topic.user(me.id)]);
  }

  private async noticeOf(game: Game, userId: string): Promise<Words | null> {
    const invitation = await this.invitations.find(game.id, userId);
    const guest = await this.accounts.find(userId);
    if (!invitation || invitation.declined || !guest?.name) return null;
    return {
      title: `${guest.name}, you are invited to a game`,
      text: `${invitation.from.name} invites you to a table for ${game.size}.`,
    };
  }
}

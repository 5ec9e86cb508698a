import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { NIL as FIRST_ID, MAX as LAST_ID } from 'uuid';
import { AccountsService, type NamedUser } from '../accounts/accounts.service.js';
import { BlocksRepository } from '../accounts/blocks.repository.js';
import { type Caller, requireUnmuted } from '../accounts/caller.js';
import { holdAccount } from '../accounts/users.repository.js';
import {
  DAY,
  type Game,
  GamesRepository,
  GameStore,
  nameOf,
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
import {
  Declining,
  type Guest,
  type InvitationDto,
  type InvitePreview,
} from './invitations.dto.js';
import { InvitationsRepository, type ReceivedInvitation } from './invitations.repository.js';
import { requireCreator } from './require-creator.js';
import { withHold, withoutHold } from './seating.js';

const INVITATIONS: Limit = { of: 'invitations', most: 200, seconds: DAY };

@Injectable()
export class InvitationsService {
  constructor(
    private readonly database: DataSource,
    private readonly invitations: InvitationsRepository,
    private readonly accounts: AccountsService,
    private readonly store: GameStore,
    private readonly games: GamesRepository,
    private readonly jobs: JobsRepository,
    private readonly throttle: Throttle,
    private readonly hints: Hints,
    private readonly blocks: BlocksRepository,
    wording: WordingService,
    scheduler: Scheduler,
  ) {
    wording.addWriter('invited', (game, userId) => this.noticeOf(game, userId));

    scheduler.repeat('Removing lapsed invitations', 600_000, () => invitations.removeLapsed());
  }

  async invite(id: string, me: Caller, name: string): Promise<void> {
    const guest = await this.guestNamed(me, name);
    await this.throttle.enforce(INVITATIONS, me.id);
    requirePlayer(await this.store.load(id), me);
    await this.database.transaction(async (transaction) => {
      await holdAccount(transaction, me);
      await this.store.updateHeld(transaction, [id], async (game) => {
        requirePlayer(game, me);
        requireOpen(game);
        if (playerOf(game, guest)) return game;
        const isCreator = game.creatorId === me.id;
        if (!isCreator && game.barred.includes(guest.id)) {
          throw new Problem(
            'not-admitted',
            `${guest.name} was removed from this table. Only its creator can invite them again.`,
          );
        }
        await this.send(transaction, id, me.id, [guest.id]);
        if (!isCreator || (await this.invitations.wasDeclined(transaction, id, guest.id)))
          return game;
        return withHold(
          { ...game, barred: game.barred.filter((other) => other !== guest.id) },
          guest.id,
        );
      });
    });
  }

  /** The ids of those whom a new table is to invite. */
  async guestsNamed(me: Caller, names: string[]): Promise<string[]> {
    const ids = new Set<string>();
    for (const name of names) {
      ids.add((await this.guestNamed(me, name)).id);
      await this.throttle.enforce(INVITATIONS, me.id);
    }
    if (ids.has(me.id))
      throw Problem.invalid({ field: 'invited', message: 'must name other people than you' });
    return [...ids];
  }

  /** Frees the guest's seat. One who has declined stays so, or they could be asked again and again. */
  async takeBack(id: string, me: Caller, nameOrId: string): Promise<void> {
    const guest = await this.accounts.require(nameOrId, { evenSuspended: true });
    requireCreator(await this.store.load(id), me);
    await this.database.transaction(async (transaction) => {
      await this.store.updateHeld(transaction, [id], (game) =>
        withoutHold(requireCreator(game, me), guest.id),
      );
      if (!(await this.invitations.wasDeclined(transaction, id, guest.id)))
        await this.invitations.remove(transaction, id, [guest.id]);
    });
    this.hints.send([topic.user(guest.id)]);
  }

  /** One link admits no more newcomers to the site than its table has seats for. */
  async admitNewcomer(transaction: EntityManager, code: string): Promise<boolean> {
    let isAdmitted = false;
    await this.store.updateHeld(
      transaction,
      await this.games.openWithInvite(code, transaction),
      (game) => {
        isAdmitted =
          game.invite === code && statusOf(game) === 'open' && game.newcomers < game.size - 1;
        return isAdmitted ? { ...game, newcomers: game.newcomers + 1 } : game;
      },
    );
    return isAdmitted;
  }

  /** Removes the invitations by and of a user, and frees the seats that those kept. */
  async erase(transaction: EntityManager, userId: string): Promise<void> {
    const gone = await this.invitations.erase(transaction, userId);
    await this.store.updateHeld(
      transaction,
      [...new Set(gone.map(({ gameId }) => gameId))],
      (game) =>
        gone
          .filter(({ gameId }) => gameId === game.id)
          .map((each) => each.userId)
          .reduce(withoutHold, game),
    );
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
    const guests = await this.invitations.guestsOf(id, me.id, idIn(query) ?? FIRST_ID, limit + 1);
    return pageOf(guests, limit, ({ user }) => user.id);
  }

  async preview(id: string, code: string): Promise<InvitePreview> {
    const game = await this.store.load(id);
    if (game.invite === null || !sameSecret(game.invite, code)) throw noSuchGame();
    const { size, players, turnSeconds, creatorId } = game;
    const creator = playerOf(game, { id: creatorId });
    const from = creator ? nameOf(creator) : null;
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

  async decline(gameId: string, me: Caller, { reason }: Declining): Promise<void> {
    if (reason) requireUnmuted(me);
    if (!(await this.invitations.find(gameId, me.id))) {
      throw new Problem('not-found', 'You have no invitation to that game.');
    }
    await this.database.transaction(async (transaction) => {
      await this.store.updateHeld(transaction, [gameId], (game) => {
        this.store.announce(game, transaction);
        return withoutHold(game, me.id);
      });
      await this.invitations.decline(transaction, gameId, me.id, reason ?? null);
    });
    this.hints.send([topic.user(me.id)]);
  }

  private async guestNamed(me: Caller, name: string): Promise<NamedUser> {
    const guest = await this.accounts.require(name);
    if (await this.blocks.exists({ userId: me.id, blockedId: guest.id }))
      throw new Problem('not-admitted', `You have blocked ${guest.name}.`);
    return guest;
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

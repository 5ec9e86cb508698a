import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AccountsService } from '../accounts/accounts.service.js';
import { BlocksRepository } from '../accounts/blocks.repository.js';
import type { Caller } from '../accounts/caller.js';
import { CredentialsService } from '../accounts/credentials.service.js';
import { lockAccount, UsersRepository } from '../accounts/users.repository.js';
import { ChatRepository } from '../chat/chat.repository.js';
import { ReadMarksRepository } from '../chat/read-marks.repository.js';
import { GamesRepository, GameStore, LeavingService, statusOf } from '../games/index.js';
import { InvitationsService } from '../lobby/invitations.service.js';
import { LobbyService } from '../lobby/lobby.service.js';
import { HostLogService } from '../moderation/log/host-log.service.js';
import { ModerationDataService } from '../moderation/moderation-data.service.js';
import { PeopleService } from '../moderation/people/people.service.js';
import { NotificationDataService } from '../notifications/notification-data.service.js';
import { newJob } from '../platform/jobs/job.entity.js';
import { JobsRepository } from '../platform/jobs/jobs.repository.js';
import { JobsService } from '../platform/jobs/jobs.service.js';
import { Log } from '../platform/log.js';
import { Problem } from '../platform/problems/problem.js';
import { SharesRepository } from '../replays/shares.repository.js';
import { TournamentDataService } from '../tournaments/tournament-data.service.js';

const JOB = 'departure';
const LEFT_TOGETHER = 20;

/**
 * An account is erased in one commit. Leaving its games cannot share that, since each game has
 * commits of its own, so the commit also queues a job in case this server does not get to finish.
 */
@Injectable()
export class DeletionService {
  constructor(
    private readonly database: DataSource,
    private readonly accounts: AccountsService,
    private readonly credentials: CredentialsService,
    private readonly blocks: BlocksRepository,
    private readonly games: GamesRepository,
    private readonly store: GameStore,
    private readonly lobby: LobbyService,
    private readonly leaving: LeavingService,
    private readonly invitations: InvitationsService,
    private readonly tournaments: TournamentDataService,
    private readonly chat: ChatRepository,
    private readonly readMarks: ReadMarksRepository,
    private readonly notificationData: NotificationDataService,
    private readonly shares: SharesRepository,
    private readonly people: PeopleService,
    private readonly moderation: ModerationDataService,
    private readonly hostLog: HostLogService,
    private readonly users: UsersRepository,
    private readonly queue: JobsRepository,
    private readonly log: Log,
    jobs: JobsService,
  ) {
    jobs.register({
      kind: JOB,
      most: 2,
      leaseSeconds: 15,
      run: ({ userId }) => this.leaveAll(userId),
    });
  }

  async delete(me: Caller, password: string, ip: string): Promise<void> {
    await this.credentials.confirm(me, password, ip);
    await this.remove(me.id, async (transaction) => {
      if (me.isHost) await this.people.requireAnotherHost(transaction, me, me.id);
      await lockAccount(transaction, me);
    });
  }

  async deleteAsHost(me: Caller, nameOrId: string, password: string, ip: string): Promise<void> {
    await this.credentials.confirm(me, password, ip);
    const { id: userId } = await this.people.read(nameOrId);
    await this.remove(userId, async (transaction) => {
      await this.people.requireAnotherHost(transaction, me, userId);
      await this.users.lockForDeletion(transaction, userId);
      await this.hostLog.record(me, { action: 'delete-user', userId }, transaction);
    });
  }

  /** `first` takes the account's lock, and may refuse. */
  private async remove(
    userId: string,
    first: (transaction: EntityManager) => Promise<void>,
  ): Promise<void> {
    await this.notificationData.forgetPast(userId);
    const job = newJob(JOB, userId, {});
    await this.database.transaction(async (transaction) => {
      await first(transaction);
      await this.erase(transaction, userId);
      await this.queue.add(transaction, [{ ...job, wait: 15 }]);
    });
    await this.leaveAll(userId)
      .then(() => this.queue.remove([job]))
      .catch((error: unknown) =>
        this.log.error('A deleted user has yet to leave some games.', error),
      );
  }

  private async erase(transaction: EntityManager, userId: string): Promise<void> {
    await this.accounts.erase(transaction, userId);
    await this.blocks.erase(transaction, userId);
    await this.invitations.erase(transaction, userId);
    await this.tournaments.erase(transaction, userId);
    await this.moderation.erase(transaction, userId);
    await this.chat.erase(transaction, userId);
    await this.readMarks.erase(transaction, userId);
    await this.notificationData.erase(transaction, userId);
    // The names in imports are text that the user stored, often their own name among it.
    await this.games.eraseImportedNames(transaction, userId);
    // Nobody would be left to take these links back.
    await this.shares.remove({ userId }, transaction);
  }

  /** Many at a time, so that they share their commits. One bad game holds up no other. */
  private async leaveAll(userId: string): Promise<undefined> {
    const ids = await this.games.unfinishedOf(userId);
    const outcomes = [];
    while (ids.length > 0) {
      const leaving = ids.splice(0, LEFT_TOGETHER).map((id) => this.leave(id, { id: userId }));
      outcomes.push(...(await Promise.allSettled(leaving)));
    }
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    if (failure) throw failure.reason;
  }

  /** The table may be dealt, or the game end, at any moment. */
  private async leave(gameId: string, user: { id: string }): Promise<void> {
    try {
      if (statusOf(await this.store.load(gameId)) === 'open')
        await this.lobby.standUp(gameId, user);
      else await this.leaving.resign(gameId, user);
    } catch (error) {
      const code = error instanceof Problem ? error.code : null;
      if (code === 'game-started') return this.leave(gameId, user);
      if (code !== 'game-over') throw error;
    }
  }
}

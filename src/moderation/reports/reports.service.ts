import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { MAX as LAST_ID, v7 as uuid } from 'uuid';
import { AccountsService } from '../../accounts/accounts.service.js';
import type { Caller } from '../../accounts/caller.js';
import { holdAccount } from '../../accounts/users.repository.js';
import { ChatRepository } from '../../chat/chat.repository.js';
import type { Room } from '../../chat/message.entity.js';
import { DAY, GameStore, playerOf } from '../../games/index.js';
import { idIn, type Page, PAGE_SIZE, pageOf, PageQuery } from '../../platform/http/pages.js';
import type { Attempt } from '../../platform/idempotency/attempt.js';
import { IdempotencyService } from '../../platform/idempotency/idempotency.service.js';
import { Problem } from '../../platform/problems/problem.js';
import { type Limit, Throttle } from '../../platform/throttle/throttle.js';
import { Time } from '../../platform/time.js';
import { TournamentsRepository } from '../../tournaments/tournaments.repository.js';
import { HostLogService } from '../log/host-log.service.js';
import { NewReport, ReportDto, ReportsQuery, SentReport } from './reports.dto.js';
import { type ReportRow, ReportsRepository } from './reports.repository.js';

const REPORTS: Limit = { of: 'reports', most: 20, seconds: DAY };
const MESSAGES_AROUND = 3;

@Injectable()
export class ReportsService {
  constructor(
    private readonly database: DataSource,
    private readonly reports: ReportsRepository,
    private readonly accounts: AccountsService,
    private readonly chat: ChatRepository,
    private readonly store: GameStore,
    private readonly tournaments: TournamentsRepository,
    private readonly log: HostLogService,
    private readonly idempotency: IdempotencyService,
    private readonly throttle: Throttle,
    private readonly time: Time,
  ) {}

  async send(
    me: Caller,
    { user, reason, messageId = null }: NewReport,
    attempt: Attempt,
  ): Promise<SentReport> {
    const { id: userId } = await this.accounts.require(user, { evenSuspended: true });
    if (userId === me.id) throw Problem.invalid({ field: 'user', message: 'must be someone else' });
    await this.throttle.enforce(REPORTS, me.id);
    const shownIds =
      messageId === null
        ? []
        : await this.chat.idsAround(
            await this.roomOf(messageId, userId, me),
            messageId,
            MESSAGES_AROUND,
          );
    const report = {
      id: uuid(),
      reporterId: me.id,
      userId,
      reason,
      messageId,
      shownIds,
      createdAt: this.time.now(),
    };
    const { id } = await this.idempotency.once<{ id: string }>(me.id, attempt, {
      create: (within = this.database.manager) =>
        within.transaction(async (transaction) => {
          await holdAccount(transaction, me);
          await this.reports.add(transaction, report);
          return report;
        }),
      find: (id) => Promise.resolve({ id }),
    });
    return showSent(await this.require(id));
  }

  async list(query: ReportsQuery): Promise<Page<ReportDto>> {
    const { items, nextCursor } = await this.page({ resolved: query.resolved ?? false }, query);
    const messages = await this.chat.messagesByIds(items.flatMap(({ shownIds }) => shownIds));
    const show = (report: ReportRow): ReportDto => ({
      ...showSent(report),
      message: messages.find(({ id }) => id === report.messageId) ?? null,
      around: messages.filter(({ id }) => id !== report.messageId && report.shownIds.includes(id)),
    });
    return { items: items.map(show), nextCursor };
  }

  async sentBy(reporterId: string, query: PageQuery): Promise<Page<SentReport>> {
    const { items, nextCursor } = await this.page({ reporterId }, query);
    return { items: items.map(showSent), nextCursor };
  }

  async resolve(me: Caller, id: string): Promise<void> {
    const { user, resolved } = await this.require(id);
    if (resolved) return;
    await this.database.transaction(async (transaction) => {
      await this.reports.resolve(transaction, id);
      await this.log.record(me, { action: 'resolve-report', userId: user.id }, transaction);
    });
  }

  /** Only one that a report shows, since a host may see no other. */
  async removeMessage(me: Caller, id: number): Promise<void> {
    const [message] = (await this.reports.isShown(id)) ? await this.chat.messagesByIds([id]) : [];
    if (!message) throw new Problem('not-found', 'No report shows such a message.');
    await this.database.transaction(async (transaction) => {
      await this.chat.removeMessages(transaction, { id });
      await this.log.record(
        me,
        { action: 'remove-message', userId: message.author.id },
        transaction,
      );
    });
  }

  /** One refusal for every cause, so that it tells nothing of a chat that the reporter cannot read. */
  private async roomOf(messageId: number, authorId: string, me: Caller): Promise<Room> {
    const [message] = await this.chat.messagesByIds([messageId]);
    const { gameId, tournamentId } = message?.author.id === authorId ? message : {};
    if (gameId && playerOf(await this.store.load(gameId), me)) return { gameId };
    if (tournamentId && (await this.tournaments.isOf(tournamentId, me.id))) return { tournamentId };
    throw Problem.invalid({
      field: 'messageId',
      message: 'must be a message by that user that you can read',
    });
  }

  private async page(
    of: Parameters<ReportsRepository['newest']>[0],
    query: PageQuery,
  ): Promise<Page<ReportRow>> {
    const { limit = PAGE_SIZE } = query;
    return pageOf(
      await this.reports.newest(of, idIn(query) ?? LAST_ID, limit + 1),
      limit,
      ({ id }) => id,
    );
  }

  private async require(id: string): Promise<ReportRow> {
    const report = await this.reports.find(id);
    if (report) return report;
    throw new Problem('not-found', 'There is no such report, or its user has been deleted.');
  }
}

function showSent({ id, user, reason, createdAt, resolved }: ReportRow): SentReport {
  return { id, user, reason, createdAt: createdAt.toISOString(), resolved };
}

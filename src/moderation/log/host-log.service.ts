import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { MAX as LAST_ID, v7 as uuid } from 'uuid';
import { showUserOrFormer } from '../../accounts/accounts.dto.js';
import type { Caller } from '../../accounts/caller.js';
import { idIn, type Page, PAGE_SIZE, pageOf, PageQuery } from '../../platform/http/pages.js';
import { Time } from '../../platform/time.js';
import type { HostActionKind } from './host-action.entity.js';
import { ActionOnMe, LogEntry } from './host-log.dto.js';
import { HostLogRepository, type LogRow } from './host-log.repository.js';

/** Who acts: a host through the API, or `null` for a command on the server's machine. */
export type Host = Pick<Caller, 'id'> | null;

interface Deed {
  action: HostActionKind;
  userId?: string;
  detail?: string | null;
}

@Injectable()
export class HostLogService {
  constructor(
    private readonly log: HostLogRepository,
    private readonly time: Time,
  ) {}

  /** Pass the transaction of the deed, so that neither is stored without the other. */
  record(
    host: Host,
    { action, userId, detail = null }: Deed,
    transaction?: EntityManager,
  ): Promise<void> {
    return this.log.add(
      {
        id: uuid(),
        at: this.time.now(),
        hostId: host?.id ?? null,
        action,
        userId: userId ?? null,
        detail,
      },
      transaction,
    );
  }

  list(query: PageQuery): Promise<Page<LogEntry>> {
    return this.page(query, undefined, (row) => ({
      ...showAction(row),
      host: row.hostId === null ? null : showUserOrFormer(row.hostId, row.hostName),
      user: row.userId === null ? null : showUserOrFormer(row.userId, row.userName),
    }));
  }

  doneTo(userId: string, query: PageQuery): Promise<Page<ActionOnMe>> {
    return this.page(query, userId, showAction);
  }

  private async page<Item extends ActionOnMe>(
    query: PageQuery,
    userId: string | undefined,
    show: (row: LogRow) => Item,
  ): Promise<Page<Item>> {
    const { limit = PAGE_SIZE } = query;
    const rows = await this.log.newest(idIn(query) ?? LAST_ID, limit + 1, userId);
    return pageOf(rows.map(show), limit, ({ id }) => id);
  }
}

function showAction({ id, at, action, detail }: LogRow): ActionOnMe {
  return { id, at: at.toISOString(), action, detail };
}

import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { LinksRepository } from './links/links.repository.js';
import { HostLogRepository } from './log/host-log.repository.js';
import { ReportsRepository } from './reports/reports.repository.js';

/** What moderation keeps about a person, for their account's deletion. */
@Injectable()
export class ModerationDataService {
  constructor(
    private readonly reports: ReportsRepository,
    private readonly log: HostLogRepository,
    private readonly links: LinksRepository,
  ) {}

  async erase(transaction: EntityManager, userId: string): Promise<void> {
    await this.reports.erase(transaction, userId);
    await this.log.erase(transaction, userId);
    await this.links.removePasswordLink(transaction, userId);
  }
}

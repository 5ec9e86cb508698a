import { Injectable } from '@nestjs/common';
import { ArrayContains, DataSource, type EntityManager } from 'typeorm';
import { UserDto } from '../../accounts/accounts.dto.js';
import { ReportEntity } from './report.entity.js';

export type ReportRow = Omit<ReportEntity, 'reporterId' | 'userId'> & { user: UserDto };

const REPORTS = `
  SELECT r.id, json_build_object('id', u.id, 'name', name) AS user, reason, message_id AS "messageId",
    shown_ids AS "shownIds", r.created_at AS "createdAt", resolved
  FROM reports r JOIN users u ON u.id = user_id`;

// The lock waits for a deletion of the reported account, which would not see this row.
const ADD = `
  INSERT INTO reports (id, reporter_id, user_id, reason, message_id, shown_ids, created_at, resolved)
  SELECT $1, $2, id, $4, $5, $6, $7, false FROM users WHERE id = $3 AND name IS NOT NULL FOR SHARE`;

@Injectable()
export class ReportsRepository {
  constructor(private readonly database: DataSource) {}

  async add(transaction: EntityManager, report: Omit<ReportEntity, 'resolved'>): Promise<void> {
    const { id, reporterId, userId, reason, messageId, shownIds, createdAt } = report;
    await transaction.query(ADD, [id, reporterId, userId, reason, messageId, shownIds, createdAt]);
  }

  async find(id: string): Promise<ReportRow | undefined> {
    return (await this.database.query<ReportRow[]>(`${REPORTS} WHERE r.id = $1`, [id]))[0];
  }

  newest(
    of: { resolved: boolean } | { reporterId: string },
    before: string,
    limit: number,
  ): Promise<ReportRow[]> {
    const [column, value] =
      'resolved' in of ? ['resolved', of.resolved] : ['reporter_id', of.reporterId];
    return this.database.query(
      `${REPORTS} WHERE ${column} = $1 AND r.id < $2 ORDER BY r.id DESC LIMIT $3`,
      [value, before, limit],
    );
  }

  isShown(messageId: number): Promise<boolean> {
    return this.database.manager.existsBy(ReportEntity, { shownIds: ArrayContains([messageId]) });
  }

  async resolve(transaction: EntityManager, id: string): Promise<void> {
    await transaction.update(ReportEntity, { id }, { resolved: true });
  }

  async erase(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.delete(ReportEntity, [{ userId }, { reporterId: userId }]);
  }
}

import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { HostAction } from './host-action.entity.js';

export interface LogRow extends HostAction {
  hostName: string | null;
  userName: string | null;
}

// A user is not told of reports about them.
const NEWEST = `
  SELECT id, at, action, detail, host_id AS "hostId", user_id AS "userId",
    (SELECT name FROM users WHERE id = host_id) AS "hostName", (SELECT name FROM users WHERE id = user_id) AS "userName"
  FROM host_actions WHERE id < $1 AND ($3::uuid IS NULL OR user_id = $3 AND action <> 'resolve-report')
  ORDER BY id DESC LIMIT $2`;

// The locks wait for a deletion of either account, after which the words are not stored.
const ADD = `
  INSERT INTO host_actions (id, at, host_id, action, user_id, detail)
  SELECT $1, $2, $3, $4, $5, CASE WHEN bool_and(name IS NOT NULL) IS NOT FALSE THEN $6 END
  FROM (SELECT name FROM users WHERE id IN ($3, $5) FOR KEY SHARE) people`;

@Injectable()
export class HostLogRepository {
  constructor(private readonly database: DataSource) {}

  async add(
    { id, at, hostId, action, userId, detail }: HostAction,
    transaction = this.database.manager,
  ): Promise<void> {
    await transaction.query(ADD, [id, at, hostId, action, userId, detail]);
  }

  /** All of the log, or what was done to one user. */
  newest(before: string, limit: number, userId?: string): Promise<LogRow[]> {
    return this.database.query(NEWEST, [before, limit, userId]);
  }

  wasHost(transaction: EntityManager, userId: string): Promise<boolean> {
    return transaction.existsBy(HostAction, { userId, action: 'demote' });
  }

  async erase(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.update(HostAction, [{ userId }, { hostId: userId }], { detail: null });
  }
}

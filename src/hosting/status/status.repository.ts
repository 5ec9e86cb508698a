import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PROVEN_TIME } from '../../games/index.js';
import { LastBackup } from './last-backup.entity.js';
import { OverdueWork } from './status.dto.js';

/** Longer than any queue stands still on a server that is well. */
const OVERDUE = `interval '1 minute'`;

// A job that was queued with a move carries no time, but its id does.
const OVERDUE_JOBS = `
  SELECT kind, count(*)::integer FROM jobs
  WHERE attempts > 2 OR greatest(due_at, to_timestamp(('x' || left(replace(id::text, '-', ''), 12))::bit(48)::bigint / 1000.0))
    BETWEEN '1971-01-01' AND now() - ${OVERDUE}
  GROUP BY kind
  UNION ALL SELECT 'timeout', count(*)::integer FROM clocks WHERE wake_at < ${PROVEN_TIME} - 60000 HAVING count(*) > 0`;

@Injectable()
export class StatusRepository {
  constructor(private readonly database: DataSource) {}

  overdue(): Promise<OverdueWork[]> {
    return this.database.query(OVERDUE_JOBS);
  }

  async lastBackup(): Promise<Date | null> {
    return (await this.database.manager.findOneBy(LastBackup, { id: true }))?.at ?? null;
  }

  async databaseBytes(): Promise<number> {
    return (
      await this.database.query<[{ bytes: number }]>(
        'SELECT pg_database_size(current_database())::float8 AS bytes',
      )
    )[0].bytes;
  }
}

import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Scheduler } from '../scheduler.js';
import { Time } from '../time.js';
import { databaseIsAway, isDiskFull } from './failures.js';
import { PreparedDatabase } from './prepared-database.js';

const RETRY_MS = 500;

// On a full disk some moves still fit into pages that exist, so only a new file shows that there is room.
const TAKE_A_MEGABYTE = `CREATE TEMPORARY TABLE room AS SELECT repeat('x', 1000) FROM generate_series(1, 1000)`;

/**
 * Knows whether moves can be stored. A full disk or a lock can fail their statements while all else
 * works, so each that fails is tried again, and rolled back, until it or its like goes through.
 */
@Injectable()
export class StorageWatch {
  private readonly failed = new Map<string, unknown[]>();
  private lostMs = 0;

  constructor(
    private readonly database: PreparedDatabase,
    private readonly time: Time,
    scheduler: Scheduler,
  ) {
    scheduler.repeat('Storing moves', RETRY_MS, () => this.tryAgain());
  }

  get isFailing(): boolean {
    return this.failed.size > 0;
  }

  /** How long the first failure of a spell took to show. It is given out once. */
  takeLostMs(): number {
    const { lostMs } = this;
    this.lostMs = 0;
    return lostMs;
  }

  /** For a statement that every move needs, and that no request can make fail. */
  async query<Row>(database: EntityManager, sql: string, values: unknown[]): Promise<Row[]> {
    const began = this.time.elapsed();
    try {
      const rows = await database.query<Row[]>(sql, values);
      if (rows.length > 0) this.failed.delete(sql);
      return rows;
    } catch (error) {
      if (!this.isFailing) this.lostMs = this.time.elapsed() - began;
      this.failed.set(sql, values);
      if (isDiskFull(error)) this.failed.set(TAKE_A_MEGABYTE, []);
      throw error;
    }
  }

  async tryAgain(): Promise<void> {
    for (const [sql, values] of this.failed) {
      const runner = this.database.createQueryRunner();
      try {
        await runner.startTransaction();
        await runner.query('SET CONSTRAINTS ALL IMMEDIATE');
        await runner.query(sql, values);
        this.failed.delete(sql);
      } catch (error) {
        // A role that may make no temporary table cannot find out more.
        if (sql !== TAKE_A_MEGABYTE || databaseIsAway(error)) throw error;
        this.failed.delete(sql);
      } finally {
        await runner.rollbackTransaction().finally(() => runner.release());
      }
    }
  }
}

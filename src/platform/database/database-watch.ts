import { Injectable } from '@nestjs/common';
import { Scheduler } from '../scheduler.js';
import { PreparedDatabase } from './prepared-database.js';

const PAUSE_MS = 250;
const SILENT_MS = 2000;

/** Notices a database that has gone silent, so that requests need not each wait to find out. */
@Injectable()
export class DatabaseWatch {
  isSilent = false;

  constructor(
    private readonly database: PreparedDatabase,
    scheduler: Scheduler,
  ) {
    scheduler.repeat('Reaching the database', PAUSE_MS, () => this.ping());
  }

  /** A refused connection is no silence: each request learns of that at once. */
  async ping(): Promise<void> {
    let isWaiting = true;
    // The immediate lets an answer be read first, in case it was this process that stood still.
    const timer = setTimeout(() => setImmediate(() => (this.isSilent ||= isWaiting)), SILENT_MS);
    try {
      await this.database.query('SELECT');
      this.isSilent = false;
    } finally {
      isWaiting = false;
      clearTimeout(timer);
    }
  }
}

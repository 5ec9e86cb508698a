import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Chores } from '../platform/chores.js';
import { anyWaiting, rateWaiting } from './ledger.js';

/** Rates games just after they end. In the ending itself, every table would queue for one lock. */
@Injectable()
export class Rater {
  constructor(
    private readonly database: DataSource,
    chores: Chores,
  ) {
    chores.repeat('Rating games', 1000, (stop) => this.catchUp(stop));
  }

  async catchUp(stop?: AbortSignal): Promise<void> {
    while (!stop?.aborted && (await anyWaiting(this.database.manager))) {
      if (!(await this.database.transaction(rateWaiting))) return;
    }
  }
}

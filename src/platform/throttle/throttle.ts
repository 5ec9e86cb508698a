import { Injectable } from '@nestjs/common';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { DataSource } from 'typeorm';
import { Problem } from '../problems/problem.js';
import { digest } from '../secrets.js';
import { Settings } from '../settings.js';

export interface Limit {
  /** What there can be too many of, in the plural. */
  of: string;
  most: number;
  seconds: number;
}

/** How many of something a user may have at once. */
export type Quota = Omit<Limit, 'seconds'>;

export function tooMany(things: string, retryAfter: number): Problem {
  const detail = `Too many ${things}. Try again in ${retryAfter} seconds.`;
  return new Problem('too-many-requests', detail, { retryAfter });
}

/** Counts rare, costly acts in the database, so that a limit holds across servers and restarts. */
@Injectable()
export class Throttle {
  private readonly limiters = new Map<Limit, RateLimiterPostgres>();

  constructor(
    private readonly database: DataSource,
    private readonly settings: Settings,
  ) {}

  /** Counts acts, and says how many seconds they are too early: 0 if they are within the limit. */
  async count(limit: Limit, subject: string, acts = 1): Promise<number> {
    if (!this.settings.rateLimit) return 0;
    try {
      await this.limiter(limit).consume(digest(subject), acts);
      return 0;
    } catch (outcome) {
      if (!(outcome instanceof RateLimiterRes)) throw outcome;
      const waitSeconds = Math.ceil(outcome.msBeforeNext / 1000) || 1;
      if (waitSeconds <= limit.seconds + 5) return waitSeconds;
      // The count began while the wall clock was ahead, and would outlast its period.
      await this.forgive(limit, subject);
      return 0;
    }
  }

  async enforce(limit: Limit, subject: string, acts = 1): Promise<void> {
    const retryAfter = await this.count(limit, subject, acts);
    if (retryAfter > 0) throw tooMany(limit.of, retryAfter);
  }

  /** With the limits off, nothing is counted. */
  async enforceQuota(quota: Quota, countHeld: () => number | Promise<number>): Promise<void> {
    if (this.settings.rateLimit) this.checkQuota(quota, await countHeld());
  }

  checkQuota({ of, most }: Quota, held: number): void {
    if (!this.settings.rateLimit || held < most) return;
    throw new Problem('quota-reached', `You may have ${most} ${of} at once. Give one up first.`);
  }

  async forgive(limit: Limit, subject: string): Promise<void> {
    await this.limiter(limit).delete(digest(subject));
  }

  private limiter(limit: Limit): RateLimiterPostgres {
    const limiter =
      this.limiters.get(limit) ??
      new RateLimiterPostgres({
        storeClient: this.database,
        storeType: 'typeorm',
        tableName: 'throttle_counts',
        tableCreated: true,
        keyPrefix: limit.of,
        points: limit.most,
        duration: limit.seconds,
      });
    this.limiters.set(limit, limiter);
    return limiter;
  }
}

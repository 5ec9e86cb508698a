import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Problem } from '../problems/problem.js';
import { Scheduler } from '../scheduler.js';
import { digest } from '../secrets.js';
import { type Limit, Throttle } from '../throttle/throttle.js';
import { Time } from '../time.js';
import type { Attempt } from './attempt.js';
import { IdempotencyRepository } from './idempotency.repository.js';

const HOUR_MS = 3_600_000;
/** Each key is a row for a day. */
const KEYS: Limit = { of: 'requests with an Idempotency-Key', most: 10_000, seconds: 24 * 60 * 60 };

interface Creation<Thing> {
  /** With a key it is given a transaction, which it must write in. */
  create: (transaction?: EntityManager) => Promise<Thing>;
  /** Finds what an earlier request with the same key created. */
  find: (id: string) => Promise<Thing>;
}

@Injectable()
export class IdempotencyService {
  constructor(
    private readonly database: DataSource,
    private readonly keys: IdempotencyRepository,
    private readonly throttle: Throttle,
    private readonly time: Time,
    scheduler: Scheduler,
  ) {
    scheduler.prune('Forgetting idempotency keys', (now) => keys.removeExpired(now));
  }

  /** The key commits with the thing, so a crash or a refusal leaves it free. */
  async once<Thing extends { id: string | number }>(
    userId: string,
    attempt: Attempt,
    { create, find }: Creation<Thing>,
  ): Promise<Thing> {
    if (!attempt) return create();

    await this.throttle.enforce(KEYS, userId);
    const { fingerprint } = attempt;
    const key = digest(`${userId} ${attempt.key}`);
    const expiresAt = new Date(this.time.now().getTime() + 24 * HOUR_MS);
    const thingOrId = await this.database.transaction(async (transaction) => {
      const first = await this.keys.claim(transaction, { digest: key, fingerprint, expiresAt });
      if (first.fingerprint !== fingerprint) {
        throw new Problem(
          'idempotency-key-reused',
          'That Idempotency-Key was used for another request. Send a new one.',
        );
      }
      if (first.createdId) return first.createdId;
      const thing = await create(transaction);
      await this.keys.record(transaction, key, String(thing.id));
      return thing;
    });
    return typeof thingOrId === 'string' ? find(thingOrId) : thingOrId;
  }
}

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type pg from 'pg';
import {
  DataSource,
  type EntityManager,
  type EntitySubscriberInterface,
  type TransactionCommitEvent,
} from 'typeorm';
import { Scheduler } from '../scheduler.js';
import { ANSWER_MS, TimedClient } from './timeouts.js';

const CHANNEL = 'goat_hints';
/** A notification holds under 8,000 bytes. */
const TOPICS_AT_ONCE = 150;
/** A busy server waits longer between notifications, and says more in each. */
const GAP_MS = { quiet: 10, busy: 40 };
const BUSY_TOPICS = 20;

export const topic = {
  game: (id: string): string => `g${id}`,
  user: (id: string): string => `u${id}`,
  tokensOf: (userId: string): string => `t${userId}`,
};

/**
 * Tells every server "look at this again". A hint carries no facts and may be lost, so a listener
 * reads the database, and also looks unprompted now and then. NOTIFY makes commits queue up, so
 * hints are sent after the commit that they are about, and many at a time.
 */
@Injectable()
export class Hints implements EntitySubscriberInterface, OnApplicationShutdown {
  private readonly self = randomUUID();
  private readonly listeners = new Map<string, Set<() => void>>();
  private readonly unsent = new Set<string>();
  private readonly afterCommit = new WeakMap<object, string[]>();
  private sending = false;
  private connection: pg.Client | null = null;

  constructor(
    private readonly database: DataSource,
    scheduler: Scheduler,
  ) {
    scheduler.repeat('Listening for hints', 1000, () => this.stayConnected());
    database.subscribers.push(this);
  }

  /** TypeORM calls this, also when a nested transaction ends. */
  afterTransactionCommit({ queryRunner }: TransactionCommitEvent): void {
    const topics = this.afterCommit.get(queryRunner);
    if (topics && !queryRunner.isTransactionActive) this.send(topics);
  }

  /** With a transaction, the hint waits for its commit. */
  send(topics: string[], transaction?: EntityManager): void {
    const runner = transaction?.queryRunner;
    if (runner) {
      this.afterCommit.set(runner, [...(this.afterCommit.get(runner) ?? []), ...topics]);
      return;
    }
    this.wake(topics);
    for (const each of topics) this.unsent.add(each);
    if (!this.sending) void this.flush();
  }

  /** Answers with the function that ends the listening. */
  listen(subject: string, listener: () => void): () => void {
    const listeners = this.listeners.get(subject) ?? new Set();
    this.listeners.set(subject, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(subject);
    };
  }

  async onApplicationShutdown(): Promise<void> {
    await this.connection?.end();
  }

  private wake(topics: Iterable<string>): void {
    for (const each of topics) for (const listener of this.listeners.get(each) ?? []) listener();
  }

  private async flush(): Promise<void> {
    this.sending = true;
    while (this.unsent.size > 0) {
      const topics = [...this.unsent];
      const gap = topics.length > BUSY_TOPICS ? GAP_MS.busy : GAP_MS.quiet;
      this.unsent.clear();
      const payloads = Array.from({ length: Math.ceil(topics.length / TOPICS_AT_ONCE) }, () =>
        [this.self, ...topics.splice(0, TOPICS_AT_ONCE)].join(' '),
      );
      await this.database
        .query(`SELECT pg_notify('${CHANNEL}', payload) FROM unnest($1::text[]) payload`, [
          payloads,
        ])
        .catch(() => null);
      await sleep(gap);
    }
    this.sending = false;
  }

  private async stayConnected(): Promise<void> {
    // Asking is the only way to learn that a silent connection is dead.
    await this.connection?.query('SELECT');
    if (this.connection) return;
    const { url } = this.database.options as { url: string };
    const connection: pg.Client = new TimedClient({
      connectionString: url,
      connectionTimeoutMillis: ANSWER_MS,
      query_timeout: ANSWER_MS,
    });
    connection.on('error', () => void connection.end());
    connection.on('end', () => {
      if (this.connection === connection) this.connection = null;
    });
    connection.on('notification', ({ payload = '' }) => {
      const [sender, ...topics] = payload.split(' ');
      if (sender !== this.self) this.wake(topics);
    });
    await connection.connect();
    this.connection = connection;
    await connection.query(`LISTEN ${CHANNEL}`);
  }
}

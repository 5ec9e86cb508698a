import { finished, Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyReply } from 'fastify';
import pLimit, { type LimitFunction } from 'p-limit';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { DatabaseWatch } from '../database/database-watch.js';
import { databaseAway, sendProblem } from '../problems/problem.filter.js';
import { Problem } from '../problems/problem.js';
import { Settings } from '../settings.js';
import { networkOf } from './network.js';
import { tooMany } from './throttle.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** Gives the request's place to the next. */
    leave: (() => void) | null;
  }
}

/** A fraction of a second's work. Any more would only wait, and hold memory while they did. */
export const MOST_AT_WORK = 1000;
const MOST_WAITING = 5000;

/** What a request counts for in a rate, and how many of its kind one caller has at work, and waiting. */
const WEIGHTS = {
  light: { points: 1, atWork: 4, waiting: 500 },
  heavy: { points: 5, atWork: 1, waiting: 100 },
  download: { points: 5, atWork: 1, waiting: 5 },
};
export type Weight = keyof typeof WEIGHTS;

/** Each counted answer has these, and the document describes them so. */
export const RATE_HEADERS = {
  'RateLimit-Limit': 'How many requests I may send in a minute. A heavy one counts as five.',
  'RateLimit-Remaining': 'How many of them are left.',
  'RateLimit-Reset': 'In how many seconds the count starts again.',
};

/** A caller who ignores `Retry-After` would otherwise keep the server busy with refusals. */
const SLOW_REFUSAL = { afterPoints: 600, longestMs: 3000 };

/**
 * Gives each caller a fair share of this server. It counts in memory, and so for each server apart:
 * a round trip would cost more than it saves.
 */
@Injectable()
export class Admission {
  private readonly users = new RateLimiterMemory({ points: 6000, duration: 60 });
  private readonly addresses = new RateLimiterMemory({ points: 600, duration: 60 });
  private readonly queues = new Map<string, { limit: LimitFunction; size: number }>();
  private atWork = 0;
  private waiting = 0;

  constructor(
    private readonly settings: Settings,
    private readonly database: DatabaseWatch,
  ) {}

  /** A request keeps its place until its work is done, even if its sender has hung up. */
  install(fastify: FastifyInstance): void {
    fastify.decorateRequest('leave', null);
    fastify.addHook('preHandler', (request, reply, done) => {
      const route = request.routeOptions.url ?? '';
      // The document is large, and no guard stands before its routes.
      if (route === '/openapi.json' || route.endsWith('/swagger-ui-init.js')) {
        this.admit(reply, undefined, 'heavy').then(
          () => done(),
          (refusal: unknown) => sendProblem(reply, refusal as Problem),
        );
      } else if (this.database.isSilent && route.startsWith('/v1/'))
        sendProblem(reply, databaseAway());
      else done();
    });
    fastify.addHook('onSend', (request, _, payload, done) => {
      const { leave } = request;
      request.leave = null;
      if (leave && payload instanceof Readable) finished(payload, leave);
      else leave?.();
      done();
    });
  }

  /** Counts the request, and waits for its turn. A stream takes no turn: it is never done. */
  async admit(
    reply: FastifyReply,
    userId: string | undefined,
    weight: Weight | 'stream',
  ): Promise<void> {
    const { request } = reply;
    const caller = this.settings.rateLimit ? (userId ?? networkOf(request.ip)) : null;
    if (caller)
      await this.count(
        reply,
        userId ? this.users : this.addresses,
        caller,
        weight === 'stream' ? 'light' : weight,
      );
    if (weight === 'stream') return;

    const endTurn = caller ? await this.turnOf(caller, weight) : null;
    if (this.atWork >= MOST_AT_WORK) {
      endTurn?.();
      throw new Problem('unavailable', 'The server is too busy. Try again.', { retryAfter: 1 });
    }
    this.atWork++;
    request.leave = () => {
      this.atWork--;
      endTurn?.();
    };
  }

  private async count(
    reply: FastifyReply,
    rate: RateLimiterMemory,
    caller: string,
    weight: Weight,
  ): Promise<void> {
    // The library rejects with the same kind of answer that it resolves with.
    const { consumedPoints, remainingPoints, msBeforeNext } = await rate
      .consume(caller, WEIGHTS[weight].points)
      .catch((refusal: unknown) => refusal as RateLimiterRes);
    const seconds = Math.min(Math.ceil(msBeforeNext / 1000) || 1, 60);
    const headers: Record<keyof typeof RATE_HEADERS, number> = {
      'RateLimit-Limit': rate.points,
      'RateLimit-Remaining': remainingPoints,
      'RateLimit-Reset': seconds,
    };
    reply.headers(headers);
    if (consumedPoints <= rate.points) return;
    // At random, so that the next requests do not come as one wave.
    if (consumedPoints > rate.points + SLOW_REFUSAL.afterPoints)
      await sleep(Math.random() * SLOW_REFUSAL.longestMs);
    throw tooMany('requests', seconds);
  }

  /** Answers with the function that ends the turn. */
  private async turnOf(caller: string, weight: Weight): Promise<() => void> {
    const key = `${weight} ${caller}`;
    const { atWork, waiting } = WEIGHTS[weight];
    const queue = this.queues.get(key) ?? { limit: pLimit(atWork), size: 0 };
    if (queue.size >= atWork + (this.waiting < MOST_WAITING ? waiting : 0))
      throw tooMany('requests at once', 1);
    this.queues.set(key, queue);
    queue.size++;
    this.waiting++;
    const end = await new Promise<() => void>(
      (begin) => void queue.limit(() => new Promise<void>(begin)),
    );
    this.waiting--;
    return () => {
      if (--queue.size === 0) this.queues.delete(key);
      end();
    };
  }
}

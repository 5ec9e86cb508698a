import type { OutgoingHttpHeaders } from 'node:http';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Caller } from '../accounts/caller.js';
import { TokensRepository } from '../accounts/tokens.repository.js';
import { databaseIsAway } from '../platform/database/failures.js';
import { Hints, topic } from '../platform/database/hints.js';
import { Log } from '../platform/log.js';
import { Problem } from '../platform/problems/problem.js';
import { Scheduler } from '../platform/scheduler.js';
import { networkOf } from '../platform/throttle/network.js';
import { type Quota, Throttle } from '../platform/throttle/throttle.js';
import { type Feed, Stream } from './stream.js';

const STREAMS: Quota = { of: 'open streams', most: 200 };
/** Of one holder's streams, so that waking hundreds of them holds up nobody else. */
const LOOKS_AT_ONCE = 4;
const HEARTBEAT_MS = 5000;
/** Streams beat in shifts: each shares its queries, and none holds up the event loop. */
const SHIFTS = 50;

/** The streams that this server holds. */
@Injectable()
export class OpenStreamsService implements BeforeApplicationShutdown {
  private readonly shifts = Array.from({ length: SHIFTS }, () => new Set<Stream>());
  private readonly holders = new Map<string, { streams: number; inTurn: LimitFunction }>();
  private opened = 0;
  private beats = 0;
  private closing = false;

  constructor(
    private readonly tokens: TokensRepository,
    private readonly hints: Hints,
    private readonly throttle: Throttle,
    private readonly log: Log,
    scheduler: Scheduler,
  ) {
    scheduler.repeat('The heartbeat of streams', HEARTBEAT_MS / SHIFTS, () => {
      for (const stream of this.shifts[this.beats++ % SHIFTS] ?? []) stream.beat();
      return Promise.resolve();
    });
  }

  /** Takes over the reply, and runs `feed` now, on each hint about `subject`, and on each heartbeat. */
  open(reply: FastifyReply, caller: Caller | null, subject: string, feed: Feed): void {
    if (this.closing)
      throw new Problem('unavailable', 'The server is stopping.', { retryAfter: 1 });
    const holder = caller?.id ?? networkOf(reply.request.ip);
    const held = this.holders.get(holder) ?? { streams: 0, inTurn: pLimit(LOOKS_AT_ONCE) };
    this.throttle.checkQuota(STREAMS, held.streams);

    const response = reply.hijack().raw;
    // A reader that left while its game was loading will never emit 'close' again.
    if (response.destroyed) return;
    response.writeHead(200, {
      ...(reply.getHeaders() as OutgoingHttpHeaders),
      'content-type': 'text/event-stream',
      'cache-control': 'private, no-store, no-transform',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    if (reply.request.method === 'HEAD') return void response.end();
    response.write('retry: 1000\n\n');

    const look: Feed = (stream) => held.inTurn(this.whileSignedIn(caller, feed), stream);
    const stream: Stream = new Stream(response, look, (error) => {
      // The next heartbeat tries again.
      if (databaseIsAway(error)) return;
      if (!(error instanceof Problem)) this.log.error('A stream failed.', error);
      stream.end();
    });
    const subjects = caller ? [subject, topic.tokensOf(caller.id)] : [subject];
    const stops = subjects.map((each) => this.hints.listen(each, stream.wake));
    const shift = this.shifts[this.opened++ % SHIFTS]?.add(stream);
    held.streams++;
    this.holders.set(holder, held);
    response.once('close', () => {
      for (const stop of stops) stop();
      shift?.delete(stream);
      if (--held.streams === 0) this.holders.delete(holder);
    });
    stream.wake();
  }

  beforeApplicationShutdown(): void {
    this.closing = true;
    for (const shift of this.shifts) for (const stream of shift) stream.end();
  }

  /** The token is checked before every look, so nothing is sent on a revoked one. */
  private whileSignedIn(caller: Caller | null, feed: Feed): Feed {
    if (!caller) return feed;
    const { tokenDigest } = caller;
    return async (stream) => (await this.tokens.ownerOf(tokenDigest)) !== undefined && feed(stream);
  }
}

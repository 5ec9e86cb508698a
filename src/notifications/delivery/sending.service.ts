import { Injectable } from '@nestjs/common';
import { GameStore } from '../../games/index.js';
import type { LeasedJob } from '../../platform/jobs/jobs.repository.js';
import { type Again, JobsService } from '../../platform/jobs/jobs.service.js';
import { Time } from '../../platform/time.js';
import { type Channel, wants } from '../channels/channel.entity.js';
import { ChannelsRepository } from '../channels/channels.repository.js';
import { LONGEST_WAIT } from '../channels/guarded-http.js';
import { MailSender } from '../mail/mail-sender.js';
import type { NoticeKind } from '../notices/owed-notices.js';
import { type Notice, TEST_NOTICE, WordingService } from '../notices/wording.service.js';
import { PushSender } from '../push/push-sender.js';
import { WebhookSender } from '../webhooks/webhook-sender.js';
import { DeliveriesRepository } from './deliveries.repository.js';
import { DeliveriesService, HTTP_JOB, MAIL_JOB } from './deliveries.service.js';
import type { Delivery } from './delivery.entity.js';
import { DROPPED, type Outcome, SHUTDOWN } from './outcome.js';

const TIMEOUT_MS = 15_000;

/** Makes one attempt at one delivery. It holds no connection to the database while it waits. */
@Injectable()
export class SendingService {
  constructor(
    private readonly deliveries: DeliveriesService,
    private readonly repository: DeliveriesRepository,
    private readonly channels: ChannelsRepository,
    private readonly store: GameStore,
    private readonly wording: WordingService,
    private readonly mail: MailSender,
    private readonly push: PushSender,
    private readonly webhook: WebhookSender,
    private readonly time: Time,
    jobs: JobsService,
  ) {
    const worker = { leaseSeconds: 30, run: this.deliver.bind(this) };
    jobs.register({ ...worker, kind: HTTP_JOB, most: 1000, mostPerUser: 10 });
    // Mail servers limit a client's connections.
    jobs.register({ ...worker, kind: MAIL_JOB, most: 20, mostPerUser: 3 });
    jobs.gauge('notices_due', 'Queued notices that could be sent now.', [HTTP_JOB, MAIL_JOB], {
      untilNow: true,
    });
  }

  private async deliver({ id }: LeasedJob, stop: AbortSignal): Promise<Again | undefined> {
    const delivery = await this.repository.find(id);
    if (delivery?.status !== 'pending') return;
    const channel = delivery.channelId ? await this.channels.find(delivery.channelId) : undefined;

    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), TIMEOUT_MS);
    const shutDown = (): void => attempt.abort(SHUTDOWN);
    stop.addEventListener('abort', shutDown);
    if (stop.aborted) shutDown();
    try {
      const outcome = channel ? await this.attempt(delivery, channel, attempt.signal) : DROPPED;
      return await this.deliveries.settle(delivery, channel, outcome);
    } finally {
      clearTimeout(timer);
      stop.removeEventListener('abort', shutDown);
    }
  }

  private async attempt(
    delivery: Delivery,
    channel: Channel,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const { kind } = delivery;
    if (kind === 'verify' || kind === 'reset')
      return this.mail.sendLink(kind, delivery, channel, signal);
    if (kind === 'test') return this.webhook.send(TEST_NOTICE, delivery, channel, [], signal);

    const active = await this.channels.activeOf(channel.userId);
    if (!active.some(({ id }) => id === channel.id) || !wants(channel, kind)) return DROPPED;

    const quiet = ((channel.quietUntil?.getTime() ?? 0) - this.time.now().getTime()) / 1000;
    // No receiver is granted longer, so a longer wait was reckoned by a clock that was wrong.
    if (quiet > 0 && quiet <= LONGEST_WAIT) return { result: 'postponed', waitSeconds: quiet };

    const notice = await this.write(kind, delivery, channel);
    if (!notice) return DROPPED;
    return channel.type === 'webhook'
      ? this.webhook.send(notice, delivery, channel, active, signal)
      : this[channel.type].send(notice, delivery, channel, signal);
  }

  /** From the state of things now, and `null` if the notice no longer holds. */
  private async write(
    kind: NoticeKind | 'webhook-off',
    { gameId, tournamentId, version, messageId }: Delivery,
    { userId }: Channel,
  ): Promise<Notice | null> {
    if (kind === 'webhook-off')
      return this.wording.writeWebhookOff(await this.channels.list({ userId }));
    if (version === null) return null;
    const game = gameId === null ? null : await this.store.load(gameId);
    return this.wording.write({ kind, gameId, tournamentId, version, messageId }, game, userId);
  }
}

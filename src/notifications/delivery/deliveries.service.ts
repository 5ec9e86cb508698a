import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { v7 as uuid } from 'uuid';
import { DAY, MINUTE } from '../../games/index.js';
import { batchedOn } from '../../platform/database/batched.js';
import { newJob, NOBODY } from '../../platform/jobs/job.entity.js';
import { JobsRepository } from '../../platform/jobs/jobs.repository.js';
import type { Again } from '../../platform/jobs/jobs.service.js';
import { Scheduler } from '../../platform/scheduler.js';
import { Time } from '../../platform/time.js';
import { type Channel, HEALTHY, onePerTarget, wants } from '../channels/channel.entity.js';
import { ChannelsRepository } from '../channels/channels.repository.js';
import { DeliveriesRepository, type DeliveryToAdd } from './deliveries.repository.js';
import type { Delivery } from './delivery.entity.js';
import type { Failure, Outcome } from './outcome.js';

/** Kinds of job. They are apart, so that a user's dead webhook holds up no mail of theirs. */
export const MAIL_JOB = 'mail';
export const HTTP_JOB = 'http-call';

const HOUR = 60 * MINUTE;
/** Seconds before each retry: Standard Webhooks' schedule, with two more early on. */
const BACKOFF = [5, MINUTE, 5 * MINUTE, 10 * MINUTE, 30 * MINUTE].concat(
  [2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR),
);
/** It takes both, so that neither a busy hour nor two failures a week apart switch a channel off. */
const LASTING_FAILURE = { attempts: 10, seconds: 3 * DAY };
const KEPT_SECONDS = 30 * DAY;

interface NewDelivery extends Omit<DeliveryToAdd, 'channelId'> {
  /** `null` makes a delivery to nobody, which takes as long as a real one. */
  channel: Pick<Channel, 'id' | 'userId' | 'type'> | null;
  /** In seconds. */
  wait?: number;
}

/** The record of what was sent, and the schedule of what is to be tried again. */
@Injectable()
export class DeliveriesService {
  /** Stores a delivery, and a job with the same id. */
  readonly add = batchedOn(
    () => this.database.manager,
    (wanted: readonly NewDelivery[], within) =>
      within.transaction(async (transaction) => {
        const rows = wanted.map(({ channel, ...rest }) => ({
          ...rest,
          channelId: channel?.id ?? null,
        }));
        const added = await this.deliveries.add(transaction, rows, this.time.now());
        const jobs = wanted.map(({ id, channel, wait }) => {
          const kind = channel && channel.type !== 'mail' ? HTTP_JOB : MAIL_JOB;
          return { ...newJob(kind, channel?.userId ?? NOBODY, {}), id, wait };
        });
        await this.jobs.add(
          transaction,
          jobs.filter(({ id }) => added.has(id)),
        );
        return wanted.map(() => undefined);
      }),
  );

  constructor(
    private readonly database: DataSource,
    private readonly deliveries: DeliveriesRepository,
    private readonly channels: ChannelsRepository,
    private readonly jobs: JobsRepository,
    private readonly time: Time,
    scheduler: Scheduler,
  ) {
    scheduler.prune('Pruning deliveries', (now) => this.prune(now));
  }

  prune(now: Date): Promise<void> {
    return this.deliveries.removeEndedBefore(new Date(now.getTime() - KEPT_SECONDS * 1000));
  }

  /** Records how an attempt went, and says whether there is to be another. */
  async settle(
    { id, kind, attempts }: Delivery,
    channel: Channel | undefined,
    outcome: Outcome,
  ): Promise<Again | undefined> {
    if (outcome.result === 'postponed') return { againInSeconds: outcome.waitSeconds };
    if (outcome.result === 'dropped' || !channel)
      return this.deliveries.record({ id, status: 'dropped' });

    const { result, answer } = outcome;
    if (result === 'sent') {
      if (channel.failures > 0)
        await this.channels.update({ id: channel.id, active: true }, HEALTHY);
      return this.deliveries.record({ id, status: 'sent', answer });
    }
    // A failing mail server is the host's fault, and says nothing about an address.
    if (channel.type !== 'mail') await this.countFailure(channel.id, outcome);
    const backoff = result === 'failed' && kind !== 'test' ? BACKOFF[attempts] : undefined;
    await this.deliveries.record({ id, status: backoff ? 'pending' : 'failed', answer });
    if (!backoff) return;
    return {
      againInSeconds: Math.max(outcome.waitSeconds ?? 0, backoff * (1 + Math.random() / 10)),
    };
  }

  private countFailure(id: string, { result, waitSeconds }: Failure): Promise<void> {
    return this.database.transaction(async (transaction) => {
      const channel = await this.channels.findForUpdate(transaction, id);
      if (!channel?.active) return;
      const failures = channel.failures + 1;
      const failingSince = channel.failingSince ?? this.time.now();
      const lasting =
        failures >= LASTING_FAILURE.attempts &&
        failingSince <= this.after(-LASTING_FAILURE.seconds);
      const quietUntil = waitSeconds ? this.after(waitSeconds) : channel.quietUntil;
      await this.channels.update({ id }, { failures, failingSince, quietUntil }, transaction);
      if (lasting || result === 'gone') await this.switchOff(transaction, channel, failingSince);
    });
  }

  /** Other webhooks with the same URL go too. A browser's page renews a lapsed subscription itself. */
  private async switchOff(
    transaction: EntityManager,
    { userId, type, target }: Channel,
    failingSince: Date,
  ): Promise<void> {
    const same = { userId, type, target, active: true };
    await this.channels.update(same, { active: false, failingSince }, transaction);
    if (type !== 'webhook') return;
    const others = await this.channels.list({ userId, active: true }, transaction);
    for (const channel of onePerTarget(others.filter((other) => wants(other, 'webhook-off')))) {
      await this.add({ id: uuid(), kind: 'webhook-off', channel }, transaction);
    }
  }

  private after(seconds: number): Date {
    return new Date(this.time.now().getTime() + seconds * 1000);
  }
}

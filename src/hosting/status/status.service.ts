import { statfs } from 'node:fs/promises';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../../accounts/caller.js';
import { HeartbeatRepository, MINUTE } from '../../games/index.js';
import { HostLogService } from '../../moderation/log/host-log.service.js';
import { DeliveriesRepository } from '../../notifications/delivery/deliveries.repository.js';
import { requireMail } from '../../notifications/mail/addresses.service.js';
import { Smtp } from '../../notifications/mail/smtp.js';
import { StorageWatch } from '../../platform/database/storage-watch.js';
import { Settings } from '../../platform/settings.js';
import { type Limit, Throttle } from '../../platform/throttle/throttle.js';
import { Time } from '../../platform/time.js';
import { SiteStatus, TestMailOutcome } from './status.dto.js';
import { StatusRepository } from './status.repository.js';

const TEST_MAILS: Limit = { of: 'test mails', most: 10, seconds: 60 * MINUTE };
const MAIL_TIMEOUT_MS = 10_000;

/** What a host would otherwise learn from complaints. */
@Injectable()
export class StatusService {
  constructor(
    private readonly status: StatusRepository,
    private readonly deliveries: DeliveriesRepository,
    private readonly heartbeat: HeartbeatRepository,
    private readonly storage: StorageWatch,
    private readonly smtp: Smtp,
    private readonly log: HostLogService,
    private readonly throttle: Throttle,
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  async read({ headers, ip, socket }: FastifyRequest): Promise<SiteStatus> {
    const { smtpUrl, databaseUrl, dataDir, publicUrl } = this.settings;
    const failed = await this.deliveries.failed(this.time.now());
    const failuresOf = (wanted: 'mail' | 'push'): SiteStatus['mailFailures'] =>
      failed.flatMap(({ type, ...failure }) => (type === wanted ? failure : []));
    const disk = databaseUrl === null ? await statfs(dataDir).catch(() => null) : null;
    const forwardedFor = headers['x-forwarded-for'];
    return {
      sendsMail: smtpUrl !== null,
      mailFailures: failuresOf('mail'),
      pushFailures: failuresOf('push'),
      lastBackupAt: (await this.status.lastBackup())?.toISOString() ?? null,
      databaseBytes: await this.status.databaseBytes(),
      freeBytes: disk && disk.bavail * disk.bsize,
      storesMoves: !this.storage.isFailing,
      overdue: await this.status.overdue(),
      publicUrl,
      untrustedProxy:
        forwardedFor !== undefined && forwardedFor !== ip && ip === socket.remoteAddress,
      clocksPaused: (await this.heartbeat.read()).paused,
    };
  }

  /** Sent at once and not queued, so that the host sees what the mail server says. */
  async sendTestMail(me: Caller, address: string): Promise<TestMailOutcome> {
    requireMail(this.settings);
    await this.throttle.enforce(TEST_MAILS, me.id);
    await this.log.record(me, { action: 'test-mail' });
    const mail = { subject: "A test from Goat 'n' Goat", text: 'This site can send mail.\n' };
    const outcome = await this.smtp.send(
      uuid(),
      address,
      mail,
      AbortSignal.timeout(MAIL_TIMEOUT_MS),
    );
    return {
      sent: outcome.result === 'sent',
      answer: 'answer' in outcome ? outcome.answer : outcome.result,
    };
  }
}

import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { v7 as uuid } from 'uuid';
import { DAY } from '../../games/index.js';
import { type Limit, Throttle } from '../../platform/throttle/throttle.js';
import { Time } from '../../platform/time.js';
import type { Channel } from '../channels/channel.entity.js';
import { DeliveriesRepository } from '../delivery/deliveries.repository.js';
import { DeliveriesService } from '../delivery/deliveries.service.js';
import { MailLinksService } from './mail-links.service.js';
import type { Confirmation } from './mail.dto.js';
import { blamesRecipient } from './smtp.js';

const TO_ONE_MAILBOX: Limit = { of: 'verification mails', most: 3, seconds: DAY };
/** The user's own part of that count, which is all of it that they may be told. */
const BY_ONE_USER: Limit = { ...TO_ONE_MAILBOX, of: 'verification mails of one user' };

export type Allowance = Extract<Confirmation, 'sending' | 'too-many' | 'not-sent'>;

/** The mail with the link that verifies an address, and what became of it. */
@Injectable()
export class ConfirmationsService {
  constructor(
    private readonly deliveries: DeliveriesService,
    private readonly record: DeliveriesRepository,
    private readonly links: MailLinksService,
    private readonly throttle: Throttle,
    private readonly time: Time,
  ) {}

  /** Counts one mail against the limits. */
  async allow(userId: string, address: string): Promise<Allowance> {
    const mailbox = mailboxOf(address);
    if ((await this.throttle.count(BY_ONE_USER, `${userId} ${mailbox}`)) > 0) return 'too-many';
    // No reason is given, since it would be that someone else has named this address.
    return (await this.throttle.count(TO_ONE_MAILBOX, mailbox)) > 0 ? 'not-sent' : 'sending';
  }

  async ask(transaction: EntityManager, channel: Channel, allowance: Allowance): Promise<void> {
    const mail = { id: uuid(), kind: 'verify' } as const;
    if (allowance === 'sending') return this.deliveries.add({ ...mail, channel }, transaction);
    const unsent = { channelId: channel.id, answer: allowance, createdAt: this.time.now() };
    await this.record.addDropped(transaction, { ...mail, ...unsent });
  }

  /** Of the mail that was asked for last. */
  async stateOf(channel: Channel): Promise<Confirmation> {
    const mail = await this.record.latest({ channelId: channel.id, kind: 'verify' });
    if (!mail) return 'expired';
    switch (mail.status) {
      case 'pending':
        return mail.attempts === 0 ? 'sending' : 'delayed';
      case 'sent':
        return (await this.links.hasLive('verify', channel)) ? 'sent' : 'expired';
      case 'failed':
        return blamesRecipient(mail.answer ?? '') ? 'refused' : 'not-sent';
      case 'dropped':
        return mail.answer === 'too-many' ? 'too-many' : 'not-sent';
    }
  }
}

/** Many providers deliver a.da+1@ and ada+2@ to one mailbox. */
function mailboxOf(address: string): string {
  return address.replace(/\+.*@/, '@').replaceAll('.', '');
}

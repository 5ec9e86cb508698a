import { Injectable } from '@nestjs/common';
import { UsersRepository } from '../../accounts/users.repository.js';
import { MINUTE } from '../../games/index.js';
import { Settings } from '../../platform/settings.js';
import { type Limit, Throttle } from '../../platform/throttle/throttle.js';
import { PAGES } from '../../platform/web/paths.js';
import type { Channel } from '../channels/channel.entity.js';
import { DeliveriesRepository } from '../delivery/deliveries.repository.js';
import type { Delivery } from '../delivery/delivery.entity.js';
import { DROPPED, type Outcome } from '../delivery/outcome.js';
import type { Notice } from '../notices/wording.service.js';
import type { LinkPurpose } from './mail-link.entity.js';
import { MailLinksService } from './mail-links.service.js';
import { Smtp } from './smtp.js';

export const NOTICES_BY_MAIL: Limit = { of: 'notices by mail', most: 20, seconds: 60 * MINUTE };
/** Counted apart: anyone can cause these, and must not be able to hold up news of a turn. */
const INVITATIONS_BY_MAIL: Limit = { of: 'invitations by mail', most: 5, seconds: 60 * MINUTE };
const CHAT_BY_MAIL: Limit = { of: 'notices of chat by mail', most: 5, seconds: 60 * MINUTE };
const COUNTED_APART: Partial<Record<Notice['kind'], Limit>> = {
  invited: INVITATIONS_BY_MAIL,
  chat: CHAT_BY_MAIL,
};
/** Keeps out-of-office replies away (RFC 3834). */
const AUTOMATIC = { 'Auto-Submitted': 'auto-generated' };
const IF_NOT_YOU = 'The link works once, for a day. If you did not ask for it, ignore this mail.';

/** Mail is plain text, so that no name can be markup. */
@Injectable()
export class MailSender {
  constructor(
    private readonly users: UsersRepository,
    private readonly deliveries: DeliveriesRepository,
    private readonly links: MailLinksService,
    private readonly smtp: Smtp,
    private readonly throttle: Throttle,
    private readonly settings: Settings,
  ) {}

  async send(
    { kind, title, text, url }: Notice,
    { id, attempts }: Delivery,
    { userId, target, secret }: Channel,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const limit = COUNTED_APART[kind] ?? NOTICES_BY_MAIL;
    // Each mail counts once, or retries at a failing mail server would use the limit up.
    const waitSeconds = attempts === 0 ? await this.throttle.count(limit, userId) : 0;
    if (waitSeconds > 0) return { result: 'postponed', waitSeconds };
    const unsubscribe = this.urlOf(PAGES.unsubscribe.replace(':token', secret));
    const mail = {
      subject: title,
      text: `${text}\n\n${url ?? ''}\n\nTo stop these mails: ${unsubscribe}\n`,
      headers: {
        ...AUTOMATIC,
        // Prepared, since some mail programs cannot read this header folded.
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribe}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      },
    };
    return this.smtp.send(id, target, mail, signal);
  }

  async sendLink(
    purpose: LinkPurpose,
    { id }: Delivery,
    channel: Channel,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const user = await this.users.findBy({ id: channel.userId });
    if (!user?.name || user.suspended || (purpose === 'verify' && channel.active)) return DROPPED;
    // A new password drops this delivery. Read after the user, so that no link is made under that one.
    if ((await this.deliveries.find(id))?.status !== 'pending') return DROPPED;
    const token = await this.links.issue(purpose, channel.id, user);
    const link = this.urlOf(`${PAGES[purpose]}#${token}`);
    const [subject, lead] =
      purpose === 'verify'
        ? // It may reach a stranger, so it holds no word that the sender chose.
          ['Confirm your address', "To get Goat 'n' Goat's notices at this address:"]
        : ['Reset your password', `To choose a new Goat 'n' Goat password for ${user.name}:`];
    const text = `${lead}\n\n${link}\n\n${IF_NOT_YOU}\n`;
    return this.smtp.send(id, channel.target, { subject, text, headers: AUTOMATIC }, signal);
  }

  private urlOf(page: string): string {
    return `${this.settings.publicUrl ?? ''}${page}`;
  }
}

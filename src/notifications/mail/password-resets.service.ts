import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { CredentialsService } from '../../accounts/credentials.service.js';
import { DAY, MINUTE } from '../../games/index.js';
import { Settings } from '../../platform/settings.js';
import { networkOf } from '../../platform/throttle/network.js';
import { type Limit, Throttle } from '../../platform/throttle/throttle.js';
import { ChannelsRepository } from '../channels/channels.repository.js';
import { DeliveriesService } from '../delivery/deliveries.service.js';
import { requireMail } from './addresses.service.js';
import { MailLinksService } from './mail-links.service.js';

const FROM_ONE_CLIENT: Limit = { of: 'password resets', most: 20, seconds: 60 * MINUTE };
// A link lasts as long as this window, so a stranger who uses the limit up locks nobody out.
const TO_ONE_ADDRESS: Limit = { of: 'reset mails', most: 3, seconds: DAY };

@Injectable()
export class PasswordResetsService {
  constructor(
    private readonly channels: ChannelsRepository,
    private readonly credentials: CredentialsService,
    private readonly deliveries: DeliveriesService,
    private readonly links: MailLinksService,
    private readonly throttle: Throttle,

    private readonly settings: Settings,
  ) {}

  async request(address: string, ip: string): Promise<void> {
    requireMail(this.settings);
    await this.throttle.enforce(FROM_ONE_CLIENT, networkOf(ip));
    if ((await this.throttle.count(TO_ONE_ADDRESS, address)) > 0) return;
    const known = await this.channels.list({ type: 'mail', target: address, active: true });
    // An unknown address queues a delivery to nobody, so that it takes as long as a known one.
    for (const channel of known.length > 0 ? known : [null]) {
      await this.deliveries.add({ id: uuid(), kind: 'reset', channel });
    }
  }

  async complete(token: string, password: string): Promise<void> {
    await this.links.redeem('reset', token, ({ userId }, transaction) =>
      this.credentials.replacePassword(userId, password, transaction),
    );
  }
}

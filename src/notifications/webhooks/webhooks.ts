import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Caller } from '../../accounts/caller.js';
import { MINUTE } from '../../games/time/game-time.js';
import { type Page, type PageQuery, slicePage } from '../../platform/http/pages.js';
import { type Limit, type Quota, Throttle } from '../../platform/throttle/throttle.js';
import { Channel } from '../channels/channel.entity.js';
import { type ChannelKey, Channels, newChannel } from '../channels/channels.js';
import { Deliveries } from '../delivery/deliveries.js';
import { GuardedHttp } from '../delivery/guarded-http.js';
import {
  type CreatedWebhook,
  type DeliveryDto,
  type NewWebhook,
  showDelivery,
  showWebhook,
  type WebhookChange,
  type WebhookDto,
} from './webhooks.dto.js';

const WEBHOOKS: Quota = { of: 'webhooks', most: 10 };
const TEST_CALLS: Limit = { of: 'test calls', most: 30, seconds: 60 * MINUTE };

@Injectable()
export class Webhooks {
  constructor(
    private readonly database: DataSource,
    private readonly channels: Channels,
    private readonly deliveries: Deliveries,
    private readonly http: GuardedHttp,
    private readonly throttle: Throttle,
  ) {}

  add(me: Caller, { url, format = 'standard', kinds }: NewWebhook): Promise<CreatedWebhook> {
    const target = this.http.usable('url', url);
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    return this.channels.rearrange(me, 'webhook', async (existing, transaction) => {
      this.throttle.enforceQuota(WEBHOOKS, existing.length);
      const channel = newChannel({ ...mine(me), target, secret, format }, kinds);
      await transaction.insert(Channel, channel);
      return Object.assign(showWebhook(channel), { secret });
    });
  }

  async list(me: Caller, query: PageQuery): Promise<Page<WebhookDto>> {
    return slicePage((await this.channels.list(mine(me))).map(showWebhook), query);
  }

  async change(me: Caller, id: string, change: WebhookChange): Promise<WebhookDto> {
    return showWebhook(await this.channels.change({ ...mine(me), id }, change));
  }

  remove(me: Caller, id: string): Promise<void> {
    return this.channels.remove({ ...mine(me), id });
  }

  async test(me: Caller, id: string): Promise<DeliveryDto> {
    await this.channels.require({ ...mine(me), id });
    await this.throttle.enforce(TEST_CALLS, me.id);
    return this.database.transaction(async (transaction) =>
      showDelivery(await this.deliveries.add(transaction, 'test', id, me.id)),
    );
  }

  async listDeliveries(me: Caller, id: string, query: PageQuery): Promise<Page<DeliveryDto>> {
    await this.channels.require({ ...mine(me), id });
    const { items, nextCursor } = await this.deliveries.list(id, query);
    return { items: items.map(showDelivery), nextCursor };
  }
}

function mine(me: Caller): ChannelKey {
  return { userId: me.id, type: 'webhook' };
}

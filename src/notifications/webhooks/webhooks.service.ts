import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../../accounts/caller.js';
import { MINUTE } from '../../games/index.js';
import {
  keyIn,
  type Page,
  PAGE_SIZE,
  pageOf,
  type PageQuery,
  slicePage,
} from '../../platform/http/pages.js';
import type { Attempt } from '../../platform/idempotency/attempt.js';
import { IdempotencyService } from '../../platform/idempotency/idempotency.service.js';
import { Problem } from '../../platform/problems/problem.js';
import { type Limit, type Quota, Throttle } from '../../platform/throttle/throttle.js';
import { allBut, type Channel } from '../channels/channel.entity.js';
import { ChannelsRepository } from '../channels/channels.repository.js';
import { type ChannelKey, ChannelsService, newChannel } from '../channels/channels.service.js';
import { GuardedHttp } from '../channels/guarded-http.js';
import { DeliveriesRepository } from '../delivery/deliveries.repository.js';
import { DeliveriesService } from '../delivery/deliveries.service.js';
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
export class WebhooksService {
  constructor(
    private readonly repository: ChannelsRepository,
    private readonly record: DeliveriesRepository,
    private readonly channels: ChannelsService,
    private readonly deliveries: DeliveriesService,
    private readonly http: GuardedHttp,
    private readonly throttle: Throttle,
    private readonly idempotency: IdempotencyService,
  ) {}

  async add(
    me: Caller,
    { url, format = 'standard', kinds }: NewWebhook,
    attempt: Attempt,
  ): Promise<CreatedWebhook> {
    const target = this.http.usable('url', url);
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    // A program that was written for the other kinds gets `chat` only by asking for it.
    const chosen = kinds ?? allBut(format === 'standard' ? ['chat'] : []);
    const save = async (existing: Channel[], transaction: EntityManager): Promise<Channel> => {
      await this.throttle.enforceQuota(WEBHOOKS, () => existing.length);
      const channel = newChannel({ ...mine(me), target, secret, format }, chosen);
      await this.repository.save(transaction, channel);
      return channel;
    };
    const added = await this.idempotency.once(me.id, attempt, {
      create: (within) => this.channels.rearrange(me, 'webhook', save, within),
      find: (id) => this.channels.require({ ...mine(me), id }),
    });
    return Object.assign(showWebhook(added), { secret: added.secret });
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
    const channel = await this.channels.require({ ...mine(me), id });
    await this.throttle.enforce(TEST_CALLS, me.id);
    const call = { id: uuid(), kind: 'test', channel } as const;
    await this.deliveries.add(call);
    const delivery = await this.record.find(call.id);
    if (!delivery) throw new Problem('not-found', 'That webhook has just been removed.');
    return showDelivery(delivery);
  }

  async listDeliveries(me: Caller, id: string, query: PageQuery): Promise<Page<DeliveryDto>> {
    await this.channels.require({ ...mine(me), id });
    const limit = query.limit ?? PAGE_SIZE;
    const before = keyIn(query, (key) => /^\d{1,18}$/.test(key));
    const rows = await this.record.newest(id, before, limit + 1);
    const { items, nextCursor } = pageOf(rows, limit, ({ serial }) => serial);
    return { items: items.map(showDelivery), nextCursor };
  }
}

function mine(me: Caller): ChannelKey {
  return { userId: me.id, type: 'webhook' };
}

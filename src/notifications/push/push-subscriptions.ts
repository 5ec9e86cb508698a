import { Injectable } from '@nestjs/common';
import type { Caller } from '../../accounts/caller.js';
import { type Page, type PageQuery, slicePage } from '../../platform/http/pages.js';
import { Channel, kindsOf } from '../channels/channel.entity.js';
import type { KindsChoice } from '../channels/channels.dto.js';
import { type ChannelKey, Channels, newChannel } from '../channels/channels.js';
import { GuardedHttp } from '../delivery/guarded-http.js';
import {
  type NewPushSubscription,
  type PushSubscriptionDto,
  showSubscription,
} from './push.dto.js';

const MOST_BROWSERS = 10;

@Injectable()
export class PushSubscriptions {
  constructor(
    private readonly channels: Channels,
    private readonly http: GuardedHttp,
  ) {}

  /** Browsers are abandoned without a word, so at the cap an old one makes room. */
  add(me: Caller, { endpoint, keys, kinds }: NewPushSubscription): Promise<PushSubscriptionDto> {
    const target = this.http.usable('endpoint', endpoint);
    return this.channels.rearrange(me, 'push', async (existing, transaction) => {
      const same = existing.find((channel) => channel.target === target);
      const spare = existing.find(({ active }) => !active) ?? existing[0];
      if (!same && spare && existing.length >= MOST_BROWSERS) {
        await transaction.delete(Channel, { id: spare.id });
      }
      const channel = newChannel(
        {
          ...mine(me),
          ...(same && { id: same.id }),
          target,
          secret: keys.auth,
          publicKey: keys.p256dh,
        },
        kinds ?? (same && kindsOf(same)),
      );
      await transaction.upsert(Channel, channel, ['id']);
      return showSubscription(channel);
    });
  }

  async list(me: Caller, query: PageQuery): Promise<Page<PushSubscriptionDto>> {
    return slicePage((await this.channels.list(mine(me))).map(showSubscription), query);
  }

  async choose(me: Caller, id: string, choice: KindsChoice): Promise<PushSubscriptionDto> {
    return showSubscription(await this.channels.change({ ...mine(me), id }, choice));
  }

  remove(me: Caller, id: string): Promise<void> {
    return this.channels.remove({ ...mine(me), id });
  }
}

function mine(me: Caller): ChannelKey {
  return { userId: me.id, type: 'push' };
}

import { Injectable } from '@nestjs/common';
import { NIL as NO_SUCH_TOKEN } from 'uuid';
import type { Caller } from '../../accounts/caller.js';
import { CredentialsService } from '../../accounts/credentials.service.js';
import { type Page, type PageQuery, slicePage } from '../../platform/http/pages.js';
import { Problem } from '../../platform/problems/problem.js';
import { kindsOf } from '../channels/channel.entity.js';
import type { KindsChoice } from '../channels/channels.dto.js';
import { ChannelsRepository } from '../channels/channels.repository.js';
import { type ChannelKey, ChannelsService, newChannel } from '../channels/channels.service.js';
import { GuardedHttp } from '../channels/guarded-http.js';
import {
  type NewPushSubscription,
  type PushSubscriptionDto,
  showSubscription,
} from './push.dto.js';

const MOST_BROWSERS = 10;

@Injectable()
export class PushSubscriptionsService {
  constructor(
    private readonly channels: ChannelsService,
    private readonly repository: ChannelsRepository,
    private readonly http: GuardedHttp,
    credentials: CredentialsService,
  ) {
    // Most end with their tokens, but one from an earlier release names none.
    credentials.onNewPassword(async (transaction, userId) => {
      await repository.update({ userId, type: 'push' }, { tokenId: NO_SUCH_TOKEN }, transaction);
    });
  }

  /** Browsers are abandoned without a word, so at the cap an old one makes room. */
  add(
    me: Caller,
    { endpoint, keys, kinds, replaces }: NewPushSubscription,
  ): Promise<PushSubscriptionDto> {
    const target = this.http.usable('endpoint', endpoint);
    return this.channels.rearrange(me, 'push', async (existing, transaction) => {
      const replaced = existing.find(({ id }) => id === replaces);
      // A browser that its owner has removed must not come back by renewing itself.
      if (replaces !== undefined && !replaced)
        throw new Problem('not-found', 'You have no such push subscription.');
      const same = existing.find((channel) => channel.target === target) ?? replaced;
      if (replaced && replaced !== same)
        await this.repository.remove({ id: replaced.id }, transaction);
      const spare = existing.find(({ active }) => !active) ?? existing[0];
      if (!same && spare && existing.length >= MOST_BROWSERS) {
        await this.repository.remove({ id: spare.id }, transaction);
      }
      const channel = newChannel(
        {
          ...mine(me),
          ...(same && { id: same.id }),
          tokenId: me.tokenId,
          target,
          secret: keys.auth,
          publicKey: keys.p256dh,
        },
        kinds ?? (same && kindsOf(same)),
      );
      await this.repository.save(transaction, channel);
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

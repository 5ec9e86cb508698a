import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../../accounts/caller.js';
import { lockAccount } from '../../accounts/users.repository.js';
import { MINUTE } from '../../games/index.js';
import { Problem } from '../../platform/problems/problem.js';
import { Scheduler } from '../../platform/scheduler.js';
import { DeliveriesRepository } from '../delivery/deliveries.repository.js';
import { NOTICE_KINDS, type NoticeKind } from '../notices/owed-notices.js';
import { allBut, Channel, type ChannelType, HEALTHY } from './channel.entity.js';
import { ChannelsRepository } from './channels.repository.js';

/** With its owner and type, so that an id alone reaches nobody else's channel. */
export type ChannelKey = Pick<Channel, 'userId' | 'type'> & { id?: string };

const NOUNS: Record<ChannelType, string> = {
  mail: 'address',
  push: 'such push subscription',
  webhook: 'such webhook',
};

export function newChannel(
  fields: Pick<Channel, 'userId' | 'type' | 'target' | 'secret'> & Partial<Channel>,
  kinds: readonly NoticeKind[] = NOTICE_KINDS,
): Channel {
  const defaults = {
    id: uuid(),
    publicKey: null,
    tokenId: null,
    format: null,
    active: true,
    ...HEALTHY,
  };
  return Object.assign(new Channel(), defaults, { muted: allBut(kinds) }, fields);
}

@Injectable()
export class ChannelsService {
  constructor(
    private readonly database: DataSource,
    private readonly channels: ChannelsRepository,
    private readonly deliveries: DeliveriesRepository,
    scheduler: Scheduler,
  ) {
    scheduler.repeat('Removing signed-out browsers', 10 * MINUTE * 1000, async () => {
      for (const channel of await channels.listSignedOut()) await this.erase(channel);
    });
  }

  list(key: ChannelKey): Promise<Channel[]> {
    return this.channels.list(key);
  }

  async require(key: ChannelKey): Promise<Channel> {
    const [channel] = await this.list(key);
    if (!channel) throw new Problem('not-found', `You have no ${NOUNS[key.type]}.`);
    return channel;
  }

  /** One change at a time for each user, so that caps hold and a deleted user gains no channel. */
  rearrange<T>(
    me: Caller,
    type: ChannelType,
    work: (existing: Channel[], transaction: EntityManager) => Promise<T>,
    within: EntityManager = this.database.manager,
  ): Promise<T> {
    return within.transaction(async (transaction) => {
      await lockAccount(transaction, me);
      return work(await this.channels.list({ userId: me.id, type }, transaction), transaction);
    });
  }

  async change(
    key: ChannelKey,
    { kinds, enabled }: { kinds?: NoticeKind[]; enabled?: boolean },
  ): Promise<Channel> {
    if (kinds) await this.channels.update(key, { muted: allBut(kinds) });
    if (enabled !== undefined) await this.channels.update(key, { active: enabled, ...HEALTHY });
    return this.require(key);
  }

  async remove(key: ChannelKey): Promise<void> {
    await this.require(key);
    for (const channel of await this.list(key)) await this.erase(channel);
  }

  private async erase({ id }: Channel): Promise<void> {
    await this.deliveries.removeOnChannel(id);
    await this.channels.remove({ id });
  }
}

import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { kindsOf } from './channels/channel.entity.js';
import { ChannelsRepository } from './channels/channels.repository.js';
import { DeliveriesRepository } from './delivery/deliveries.repository.js';
import type { ExportedNotifications } from './notification-data.dto.js';

/** All that notifications keep about a person hangs from their channels. */
@Injectable()
export class NotificationDataService {
  constructor(
    private readonly channels: ChannelsRepository,
    private readonly deliveries: DeliveriesRepository,
  ) {}

  /** Before `erase`, whose one statement could not take a busy bot's month of deliveries. */
  forgetPast(userId: string): Promise<void> {
    return this.deliveries.removeEndedOf(userId);
  }

  /** Deliveries and links go with the channel. A job holds only ids, and is dropped when it is due. */
  async erase(transaction: EntityManager, userId: string): Promise<void> {
    await this.channels.remove({ userId }, transaction);
  }

  /** Without keys and secrets: an export is a file that gets passed around. */
  async export(userId: string): Promise<ExportedNotifications> {
    const channels = await this.channels.list({ userId });
    const deliveries = await this.deliveries.allOf(userId);
    return {
      channels: channels.map((channel) => {
        const { id, type, target, format, active } = channel;
        return { id, type, target, format, active, kinds: kindsOf(channel) };
      }),
      deliveries,
    };
  }
}

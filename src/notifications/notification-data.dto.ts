import { ApiProperty, PickType } from '@nestjs/swagger';
import { choices } from '../platform/http/fields.js';
import {
  type ChannelType,
  WEBHOOK_FORMATS,
  type WebhookFormat,
} from './channels/channel.entity.js';
import { KindsChoice } from './channels/channels.dto.js';
import { DeliveryDto } from './webhooks/webhooks.dto.js';

class ExportedChannel extends KindsChoice {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty(choices('ChannelType', ['mail', 'push', 'webhook'] satisfies ChannelType[]))
  type!: ChannelType;

  @ApiProperty({ description: 'An address or a URL.' })
  target!: string;

  @ApiProperty({ ...choices('WebhookFormat', WEBHOOK_FORMATS), nullable: true })
  format!: WebhookFormat | null;

  @ApiProperty({ description: 'For an address, verified. For the others, not switched off.' })
  active!: boolean;
}

class ExportedDelivery extends PickType(DeliveryDto, [
  'id',
  'kind',
  'gameId',
  'status',
  'createdAt',
]) {
  @ApiProperty({ format: 'uuid' })
  channelId!: string;
}

export class ExportedNotifications {
  @ApiProperty({ type: [ExportedChannel], description: 'Without their secrets.' })
  channels!: ExportedChannel[];

  @ApiProperty({ type: [ExportedDelivery] })
  deliveries!: ExportedDelivery[];
}

import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { choices, Flag, OneOf, Text } from '../../platform/http/fields.js';
import {
  type Channel,
  kindsOf,
  WEBHOOK_FORMATS,
  type WebhookFormat,
} from '../channels/channel.entity.js';
import { Kinds, KindsChoice } from '../channels/channels.dto.js';
import { LONGEST_URL } from '../channels/guarded-http.js';
import {
  type Delivery,
  DELIVERY_STATUSES,
  type DeliveryKind,
  type DeliveryStatus,
} from '../delivery/delivery.entity.js';
import { NOTICE_KINDS, type NoticeKind } from '../notices/owed-notices.js';

const FORMATS = choices('WebhookFormat', WEBHOOK_FORMATS);

export class NewWebhook {
  @Text({ max: LONGEST_URL, example: 'https://example.com/goats' })
  url!: string;

  @OneOf(FORMATS, { optional: true, description: 'The default is `standard`.' })
  format?: WebhookFormat;

  @Kinds({ optional: true })
  kinds?: NoticeKind[];
}

export class WebhookChange {
  @Kinds({ optional: true })
  kinds?: NoticeKind[];

  @Flag({ optional: true })
  enabled?: boolean;
}

@ApiSchema({ name: 'Webhook' })
export class WebhookDto extends KindsChoice {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty()
  url!: string;

  @ApiProperty(FORMATS)
  format!: WebhookFormat;

  @ApiProperty({ description: 'If false while `failingSince` is set, the server switched it off.' })
  enabled!: boolean;

  @ApiProperty({
    type: String,
    format: 'date-time',
    nullable: true,
    description: 'The first failed call since the last that succeeded.',
  })
  failingSince!: string | null;
}

export class CreatedWebhook extends WebhookDto {
  @ApiProperty({
    description: 'Signs every call, as Standard Webhooks specifies. It is shown once.',
  })
  secret!: string;
}

@ApiSchema({ name: 'Delivery' })
export class DeliveryDto {
  @ApiProperty({ format: 'uuid', description: 'The `webhook-id` of every attempt.' })
  id!: string;

  @ApiProperty(choices('DeliveryKind', [...NOTICE_KINDS, 'test', 'verify', 'reset', 'webhook-off']))
  kind!: DeliveryKind;

  @ApiProperty({ type: String, format: 'uuid', nullable: true })
  gameId!: string | null;

  @ApiProperty(choices('DeliveryStatus', DELIVERY_STATUSES))
  status!: DeliveryStatus;

  @ApiProperty({ type: 'integer' })
  attempts!: number;

  @ApiProperty({ type: String, nullable: true, example: 'HTTP 500' })
  answer!: string | null;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;
}

export function showWebhook(channel: Channel): WebhookDto {
  return {
    id: channel.id,
    url: channel.target,
    format: channel.format ?? 'standard',
    kinds: kindsOf(channel),
    enabled: channel.active,
    failingSince: channel.failingSince?.toISOString() ?? null,
  };
}

export function showDelivery(delivery: Delivery): DeliveryDto {
  const { id, kind, gameId, status, attempts, answer, createdAt } = delivery;
  return { id, kind, gameId, status, attempts, answer, createdAt: createdAt.toISOString() };
}

import { ECDH } from 'node:crypto';
import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nested, Satisfies, Text, WholeNumber } from '../../platform/http/fields.js';
import { type Channel, kindsOf } from '../channels/channel.entity.js';
import { Kinds, KindsChoice } from '../channels/channels.dto.js';
import { LONGEST_URL } from '../channels/guarded-http.js';
import type { NoticeKind } from '../notices/owed-notices.js';

/** Some clients send plain, padded base64. */
function asBase64Url(text: string): string {
  return text.trim().replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '');
}

function isPublicKey(text: string): boolean {
  try {
    return ECDH.convertKey(text, 'prime256v1', 'base64url', 'base64url') === text;
  } catch {
    return false;
  }
}

export class BrowserKeys {
  @Text(
    { max: 100, tidy: asBase64Url },
    Satisfies(isPublicKey, 'must be a P-256 public key in base64url'),
  )
  p256dh!: string;

  @Text(
    { max: 100, tidy: asBase64Url },
    Satisfies((text) => /^[\w-]{22}$/.test(text), 'must be 16 bytes in base64url'),
  )
  auth!: string;
}

@ApiSchema({ description: "What a browser's `PushSubscription.toJSON()` gives." })
export class NewPushSubscription {
  @Text({ max: LONGEST_URL })
  endpoint!: string;

  @Nested(BrowserKeys, {})
  keys!: BrowserKeys;

  @WholeNumber({
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    optional: true,
    nullable: true,
    description: 'Ignored.',
  })
  expirationTime?: number | null;

  @Text({
    max: 36,
    optional: true,
    description: 'The `id` of the subscription that this one renews, whose kinds it keeps.',
  })
  replaces?: string;

  @Kinds({ optional: true })
  kinds?: NoticeKind[];
}

@ApiSchema({ name: 'PushSubscription' })
export class PushSubscriptionDto extends KindsChoice {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty()
  endpoint!: string;

  @ApiProperty({ description: 'False once the push service has let it lapse: subscribe again.' })
  enabled!: boolean;
}

export function showSubscription(channel: Channel): PushSubscriptionDto {
  return {
    id: channel.id,
    endpoint: channel.target,
    kinds: kindsOf(channel),
    enabled: channel.active,
  };
}

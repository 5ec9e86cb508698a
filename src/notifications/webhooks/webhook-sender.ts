import { Injectable } from '@nestjs/common';
import { Webhook } from 'standardwebhooks';
import { VERSION } from '../../platform/package.js';
import { Time } from '../../platform/time.js';
import type { Channel } from '../channels/channel.entity.js';
import type { ActiveChannel } from '../channels/channels.repository.js';
import { GuardedHttp } from '../channels/guarded-http.js';
import type { Delivery } from '../delivery/delivery.entity.js';
import type { Outcome } from '../delivery/outcome.js';
import type { Notice } from '../notices/wording.service.js';
import { BODIES, GONE_ON } from './webhook-formats.js';

@Injectable()
export class WebhookSender {
  constructor(
    private readonly http: GuardedHttp,
    private readonly time: Time,
  ) {}

  /** Those of `others` with the same URL sign too, since the receiver may know any one secret. */
  send(
    notice: Notice,
    { id, createdAt }: Delivery,
    { target, format, secret }: Channel,
    others: readonly ActiveChannel[],
    signal: AbortSignal,
  ): Promise<Outcome> {
    const url = new URL(target);
    // Otherwise Discord reports success for a message that it then fails to save.
    if (format === 'discord') url.searchParams.set('wait', 'true');
    const body = JSON.stringify(BODIES[format ?? 'standard'](notice, createdAt));
    const now = this.time.now();
    const twins = others.filter((other) => other.type === 'webhook' && other.target === target);
    const secrets = new Set([secret, ...twins.map((twin) => twin.secret)]);
    const headers = {
      'content-type': 'application/json',
      'user-agent': `goat-n-goat/${VERSION}`,
      'webhook-id': id,
      'webhook-timestamp': Math.floor(now.getTime() / 1000),
      'webhook-signature': [...secrets]
        .map((each) => new Webhook(each).sign(id, now, body))
        .join(' '),
    };
    return this.http.post({ url, headers, body, goneOn: GONE_ON[format ?? 'standard'] }, signal);
  }
}

import { Injectable } from '@nestjs/common';
import { generateRequestDetails } from 'web-push';
import { DAY } from '../../games/index.js';
import { Log } from '../../platform/log.js';
import { digest } from '../../platform/secrets.js';
import type { Channel } from '../channels/channel.entity.js';
import { GuardedHttp } from '../channels/guarded-http.js';
import type { Delivery } from '../delivery/delivery.entity.js';
import type { Outcome } from '../delivery/outcome.js';
import type { Notice } from '../notices/wording.service.js';
import { Vapid } from './vapid.js';

/** Orders the notices of one version of a game. Any notice of a later version outdates them all. */
const URGENCY: Partial<Record<Notice['kind'], number>> = {
  'your-turn': 1,
  'time-running-out': 2,
  'game-over': 3,
  'round-closing': 1,
  'tournament-over': 3,
};
/** These blame the server's request or its signature, which only the host can look into. */
const OUR_FAULT = /^HTTP (400|401|403|413)$/;

@Injectable()
export class PushSender {
  constructor(
    private readonly vapid: Vapid,
    private readonly http: GuardedHttp,
    private readonly log: Log,
  ) {}

  async send(
    notice: Notice,
    { id, version, answer }: Delivery,
    { target, secret, publicKey }: Channel,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const { kind, gameId } = notice;
    const isOfTurn = kind === 'your-turn' || kind === 'time-running-out';
    const url = new URL(target);
    // The library only encrypts, so that the call itself passes our guard.
    const { headers, body } = generateRequestDetails(
      { endpoint: target, keys: { auth: secret, p256dh: publicKey ?? '' } },
      JSON.stringify({ id, ...notice, rank: (version ?? 0) * 10 + (URGENCY[kind] ?? 0) }),
      {
        headers: { Authorization: await this.vapid.authorizationFor(url) },
        TTL: 3 * DAY,
        // A dozing phone is woken only by a high urgency.
        urgency: isOfTurn ? 'high' : 'normal',
        // A waiting push is replaced by the next with its topic, so kinds must not share one.
        topic: isOfTurn ? digest(`${kind} ${gameId ?? ''}`).slice(0, 32) : undefined,
      },
    );
    const outcome = await this.http.post({ url, headers, body, goneOn: [404, 410] }, signal);
    if ('answer' in outcome && outcome.answer !== answer && OUR_FAULT.test(outcome.answer)) {
      // The rest of the URL names a browser.
      const about = { service: url.host, answer: outcome.answer };
      this.log.error('A push service refused a notice.', new Error(outcome.answer), about);
    }
    return outcome;
  }
}

import { NOTICE_KINDS } from '../../notifications/notices/owed-notices.js';
import { GAME_ID } from '../sample-game.js';
import { at, id, password } from './values.js';

export function ofNotices(): object {
  const address = 'ada@example.com';
  const token = 'an-example-link-token';
  const url = 'https://example.com/goats';
  const endpoint = 'https://push.example.com/send/1';
  // The generator of P-256: a valid public key, and nobody's.
  const key =
    'BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU';
  const kinds = NOTICE_KINDS;
  const webhook = { id, url, format: 'standard', kinds, enabled: true, failingSince: null };
  return {
    ChannelOffer: { mail: true, pushKey: key },
    KindsChoice: { kinds: ['your-turn', 'game-over'] },
    NewAddress: { address, password },
    Address: { address, verified: false, kinds, inUse: null, confirmation: 'sent' },
    MailToken: { token },
    ResetRequest: { address },
    Reset: { token, password },
    NewPushSubscription: { endpoint, keys: { p256dh: key, auth: 'c2l4dGVlbiBieXRlcyEhIQ' } },
    PushSubscription: { id, endpoint, kinds, enabled: true },
    NewWebhook: { url },
    WebhookChange: { enabled: true },
    Webhook: webhook,
    CreatedWebhook: { ...webhook, secret: 'whsec_YW4gZXhhbXBsZQ==' },
    Delivery: {
      id,
      kind: 'your-turn',
      gameId: GAME_ID,
      status: 'sent',
      attempts: 1,
      answer: 'HTTP 204',
      createdAt: at,
    },
  };
}

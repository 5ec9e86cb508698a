import type { WebhookFormat } from '../channels/channel.entity.js';
import type { Notice } from '../notices/wording.service.js';

const DISCORD_LONGEST = 2000;

/** The answers that no retry would change: the webhook or its channel is deleted, or closed to us. */
export const GONE_ON: Record<WebhookFormat, number[]> = {
  standard: [410],
  discord: [401, 404, 410],
  slack: [400, 403, 404, 410],
};

/** The body that each kind of receiver expects. */
export const BODIES: Record<WebhookFormat, (notice: Notice, at: Date) => object> = {
  standard: ({ kind, ...data }, at) => ({
    // Standard Webhooks keeps hyphens out of types.
    type: `notice.${kind.replaceAll('-', '_')}`,
    timestamp: at.toISOString(),
    data,
  }),

  discord: ({ title, text, url }) => {
    // The angle brackets keep Discord from fetching a preview.
    const link = url ? `\n<${url}>` : '';
    const escaped = `${title}\n${text}`.replace(/[\\*_~`|<>[\]#@]|(?<=^\d+)\./gm, '\\$&');
    return {
      content: cut(escaped, DISCORD_LONGEST - link.length) + link,
      allowed_mentions: { parse: [] },
    };
  },

  slack: ({ title, text, url }) => ({
    // Slack's mentions and links are all in angle brackets.
    text: `${title}\n${text}\n${url ?? ''}`
      .trim()
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
      .replaceAll('>', '&gt;'),
    mrkdwn: false,
    unfurl_links: false,
  }),
};

function cut(text: string, longest: number): string {
  if (text.length <= longest) return text;
  return `${text.slice(0, longest - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

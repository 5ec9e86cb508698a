import type { Type } from '@nestjs/common';
import {
  ApiProperty,
  ApiPropertyOptional,
  getSchemaPath,
  type ParameterObject,
  type PathItemObject,
} from '@nestjs/swagger';
import { viewEvent } from '../engine/index.js';
import { tell } from '../games/index.js';
import { WEBHOOK_FORMATS, type WebhookFormat } from '../notifications/channels/channel.entity.js';
import { NOTICE_KINDS } from '../notifications/notices/owed-notices.js';
import type { Notice } from '../notifications/notices/wording.service.js';
import { BODIES, GONE_ON } from '../notifications/webhooks/webhook-formats.js';
import { choices } from '../platform/http/fields.js';
import type { Components } from './components.js';
import { ADA, BO, GAME_ID, NOW, sampleGame } from './sample-game.js';

const TYPES = [...NOTICE_KINDS, 'test'].map((kind) => `notice.${kind.replaceAll('-', '_')}`);

class NoticeData implements Omit<Notice, 'kind'> {
  @ApiProperty()
  title!: string;

  @ApiProperty({ description: 'What happened, with no more than a spectator would see.' })
  text!: string;

  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: "`null` in a test, and in a tournament's notice.",
  })
  gameId!: string | null;

  @ApiPropertyOptional({ format: 'uuid', description: "In a tournament's notice." })
  tournamentId?: string;

  @ApiProperty({
    type: String,
    format: 'uri',
    nullable: true,
    description: '`null` in a test, or if the server does not know its own address.',
  })
  url!: string | null;
}

class StandardNotice {
  @ApiProperty(choices('NoticeType', TYPES))
  type!: string;

  @ApiProperty({ format: 'date-time', description: 'When the notice arose; the same on a retry.' })
  timestamp!: string;

  @ApiProperty()
  data!: NoticeData;
}

class DiscordMentions {
  @ApiProperty({ type: [String], maxItems: 0 })
  parse!: string[];
}

class DiscordNotice {
  @ApiProperty({ description: 'With its markup escaped.' })
  content!: string;

  @ApiProperty({ description: 'None, so that no name pings anyone.' })
  allowed_mentions!: DiscordMentions;
}

class SlackNotice {
  @ApiProperty()
  text!: string;

  @ApiProperty({ description: 'Always false.' })
  mrkdwn!: boolean;

  @ApiProperty({ description: 'Always false.' })
  unfurl_links!: boolean;
}

export const WEBHOOK_SHAPES: Record<WebhookFormat, Type> = {
  standard: StandardNotice,
  discord: DiscordNotice,
  slack: SlackNotice,
};

const HEADERS: Record<string, Omit<ParameterObject, 'name' | 'in'>> = {
  'webhook-id': {
    description: 'The same on every retry: use it to drop repeats.',
    schema: { type: 'string', format: 'uuid' },
  },
  'webhook-timestamp': {
    description: 'The time of this attempt, in seconds since 1970.',
    schema: { type: 'integer' },
  },
  'webhook-signature': {
    description:
      "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body` under the webhook's `secret`, as Standard Webhooks specifies. Webhooks that share a URL each add theirs, after a space.",
    schema: { type: 'string' },
  },
};

/** The calls that the server makes, one for each `format` of webhook. */
export function describeWebhooks(components: Components): Record<string, PathItemObject> {
  const story = sampleGame()
    .slice(0, 2)
    .map((event) => tell(viewEvent(event, 'spectator'), [ADA.name, BO.name]));
  const notice: Notice = {
    kind: 'your-turn',
    title: `${BO.name}, it is your turn`,
    text: story.join('\n'),
    gameId: GAME_ID,
    url: `https://goats.example.com/games/${GAME_ID}`,
  };
  const parameters = Object.entries(HEADERS).map(([name, header]) =>
    components.add('parameters', name, { name, in: 'header', required: true, ...header }),
  );
  const describe = (format: WebhookFormat): PathItemObject => ({
    post: {
      operationId: `${format}Notice`,
      summary: `A notice, in the ${format} format`,
      description: 'Sent to a URL from `addWebhook`. Notices can come late, out of order or twice.',
      tags: ['Notices'],
      // The signature stands in for a token.
      security: [],
      parameters,
      requestBody: {
        required: true,
        content: {
          'application/json': {
            schema: { $ref: getSchemaPath(WEBHOOK_SHAPES[format]) },
            examples: { 'your-turn': { value: BODIES[format](notice, NOW) } },
          },
        },
      },
      responses: {
        '2XX': { description: 'Delivered, if answered within 15 seconds.' },
        ...Object.fromEntries(
          GONE_ON[format].map((status) => [status, { description: 'Switches the webhook off.' }]),
        ),
        default: {
          description: 'Retried for three days. A `Retry-After` of up to a day is honored.',
        },
      },
    },
  });
  return Object.fromEntries(WEBHOOK_FORMATS.map((format) => [`${format}Notice`, describe(format)]));
}

import { ApiProperty } from '@nestjs/swagger';
import { choices, type FieldOptions, ListOf } from '../../platform/http/fields.js';
import { NOTICE_KINDS, type NoticeKind } from '../notices/owed-notices.js';

export function Kinds(options: FieldOptions = {}): PropertyDecorator {
  const description =
    'The kinds of notice that go this way. Every kind starts on, except `chat` on a `standard` webhook.';
  const max = NOTICE_KINDS.length;
  return ListOf(choices('NoticeKind', NOTICE_KINDS), { max, description, ...options });
}

export class KindsChoice {
  @Kinds()
  kinds!: NoticeKind[];
}

export class ChannelOffer {
  @ApiProperty({ description: 'Whether this server sends mail.' })
  mail!: boolean;

  @ApiProperty({ description: 'The `applicationServerKey` for `PushManager.subscribe`.' })
  pushKey!: string;
}

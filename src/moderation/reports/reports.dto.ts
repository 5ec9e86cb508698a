import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { UserDto } from '../../accounts/accounts.dto.js';
import { NameOrId } from '../../accounts/names.js';
import { MessageDto } from '../../chat/chat.dto.js';
import { Flag, Paragraphs, WholeNumber } from '../../platform/http/fields.js';
import { PageQuery } from '../../platform/http/pages.js';

export class NewReport {
  @NameOrId()
  user!: string;

  @Paragraphs({ max: 1000, example: 'Insults in chat.' })
  reason!: string;

  @WholeNumber({
    min: 1,
    optional: true,
    nullable: true,
    example: null,
    description:
      'A message by that user that I can read. Hosts are shown it, with up to three before it and three after.',
  })
  messageId?: number | null;
}

export class ReportsQuery extends PageQuery {
  @Flag({ inUrl: true, optional: true, description: 'By default, no.' })
  resolved?: boolean;
}

export class ByMessageId {
  @WholeNumber({ min: 1, inUrl: true })
  messageId!: number;
}

@ApiSchema({ description: 'A report, as its sender sees it.' })
export class SentReport {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ description: 'Who is reported.' })
  user!: UserDto;

  @ApiProperty()
  reason!: string;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiProperty({ description: 'Whether a host has dealt with it.' })
  resolved!: boolean;
}

@ApiSchema({
  name: 'Report',
  description: 'A report, as a host sees it. It does not say who sent it.',
})
export class ReportDto extends SentReport {
  @ApiProperty({
    type: MessageDto,
    nullable: true,
    description: '`null` if none was attached, or it has been removed.',
  })
  message!: MessageDto | null;

  @ApiProperty({ type: [MessageDto], description: 'The messages around it, oldest first.' })
  around!: MessageDto[];
}

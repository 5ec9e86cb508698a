import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Account } from '../../accounts/accounts.dto.js';
import { Name, tidyName } from '../../accounts/names.js';
import { User } from '../../accounts/user.entity.js';
import { Flag, Line, Text } from '../../platform/http/fields.js';
import { PageQuery } from '../../platform/http/pages.js';

export class PeopleQuery extends PageQuery {
  @Text({
    max: 32,
    optional: true,
    tidy: tidyName,
    example: 'ad',
    description: 'Any part of a name, in any case.',
  })
  name?: string;

  @Flag({ inUrl: true, optional: true })
  suspended?: boolean;

  @Flag({ inUrl: true, optional: true })
  muted?: boolean;

  @Flag({ inUrl: true, optional: true })
  isHost?: boolean;
}

export class NewName {
  @Name({ example: 'bo' })
  name!: string;
}

export class Grounds {
  @Line({
    min: 0,
    max: 500,
    optional: true,
    example: 'Insults in chat.',
    description: 'The user is shown this.',
  })
  reason?: string;
}

@ApiSchema({ description: 'An account, as a host sees it.' })
export class Person extends Account {
  @ApiProperty()
  suspended!: boolean;

  @ApiProperty({ type: String, nullable: true })
  suspensionReason!: string | null;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;
}

export function showPerson({
  id,
  name,
  isBot,
  isHost,
  muted,
  suspended,
  suspensionReason,
  createdAt,
}: User): Person {
  return {
    id,
    name: name ?? '',
    isBot,
    isHost,
    muted,
    suspended,
    suspensionReason,
    createdAt: createdAt.toISOString(),
  };
}

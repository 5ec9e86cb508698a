import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { UserDto } from '../accounts/accounts.dto.js';
import { Satisfies, Text, WholeNumber } from '../platform/http/fields.js';
import { PageQuery } from '../platform/http/pages.js';

const AS_TYPED = 'Plain text, kept as typed: escape it before it goes into a page.';

function evenLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

export class NewMessage {
  @Text(
    { max: 1000, tidy: evenLineEnds, description: AS_TYPED, example: 'Good luck!' },
    Satisfies((text) => text.trim() !== '', 'must not be blank'),
  )
  text!: string;
}

export class ChatQuery extends PageQuery {
  @WholeNumber({
    min: 0,
    inUrl: true,
    optional: true,
    description: 'Only the messages after the one with this id.',
  })
  after?: number;
}

@ApiSchema({ name: 'Message' })
export class MessageDto {
  @ApiProperty({ type: 'integer', description: 'A later message has a higher id.' })
  id!: number;

  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: "`null` only in a tournament's chat.",
  })
  gameId!: string | null;

  @ApiProperty({ type: String, format: 'uuid', nullable: true })
  tournamentId!: string | null;

  @ApiProperty({ description: 'Under their present name.' })
  author!: UserDto;

  @ApiProperty({ format: 'date-time' })
  at!: string;

  @ApiProperty({ description: AS_TYPED })
  text!: string;
}

@ApiSchema({ name: 'Notes' })
export class NotesDto {
  @Text({ min: 0, max: 5000, tidy: evenLineEnds, description: AS_TYPED, example: 'Bo saves reds.' })
  text!: string;
}

export class GameNotes extends NotesDto {
  @ApiProperty({ format: 'uuid' })
  gameId!: string;
}

export class NotesChange extends NotesDto {
  @Text({
    min: 0,
    max: 5000,
    optional: true,
    tidy: evenLineEnds,
    example: '',
    description: 'The notes as I last read them. If they have changed since, nothing is saved.',
  })
  replaces?: string;
}

@ApiSchema({ name: 'ReadMark' })
export class ReadMarkDto {
  @WholeNumber({ min: 1, example: 1, description: 'The last message that I have seen.' })
  messageId!: number;
}

export class GameReadMark extends ReadMarkDto {
  @ApiProperty({ format: 'uuid' })
  gameId!: string;
}

export class UnreadChat {
  @ApiProperty({ format: 'uuid' })
  gameId!: string;

  @ApiProperty({ type: 'integer', description: "The others' messages after my mark." })
  count!: number;
}

import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { choices, ListOf, Moment, Text } from '../platform/http/fields.js';
import { type Scope, SCOPES } from '../platform/http/scopes.js';

const SCOPE = choices('Scope', SCOPES);

export class NewToken {
  @Text({ max: 64, example: 'my bot' })
  name!: string;

  @ListOf(SCOPE, {
    min: 1,
    max: SCOPES.length,
    example: ['play'],
    description: '`play` brings `read` with it.',
  })
  scopes!: Scope[];

  @Moment({
    optional: true,
    nullable: true,
    description: 'By default, when the token that makes it does.',
  })
  expiresAt?: string | null;
}

@ApiSchema({ name: 'Token' })
export class TokenDto {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ type: String, nullable: true, description: '`null` for a token from signing in.' })
  name!: string | null;

  @ApiProperty({
    type: String,
    nullable: true,
    description:
      "For an app's token: where I was sent when I allowed it. Its `name` is the app's own claim.",
  })
  app!: string | null;

  @ApiProperty({ ...SCOPE, isArray: true })
  scopes!: Scope[];

  @ApiProperty({ description: 'Whether this request carries it.' })
  current!: boolean;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiProperty({ type: String, format: 'date-time', nullable: true })
  expiresAt!: string | null;

  @ApiProperty({ type: String, format: 'date-time', nullable: true, description: 'To the minute.' })
  lastUsedAt!: string | null;
}

export class IssuedToken extends TokenDto {
  @ApiProperty({ description: 'Shown only this once.' })
  token!: string;
}

export class StreamTicket {
  @ApiProperty({ description: "Pass it as a stream's `ticket` parameter." })
  ticket!: string;

  @ApiProperty({ format: 'date-time', description: 'A stream that is open by then stays open.' })
  expiresAt!: string;
}

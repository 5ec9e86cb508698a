import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { choices, Flag, Text } from '../platform/http/fields.js';
import { type Scope, SCOPES } from '../platform/http/scopes.js';

export class AuthorizationRequest {
  @Text({
    min: 0,
    max: 8000,
    description: "The query of the consent page's address, as the app made it.",
  })
  query!: string;
}

export class Consent extends AuthorizationRequest {
  @Flag({})
  allow!: boolean;
}

@ApiSchema({ description: 'What an app asks for.' })
export class AppRequest {
  @ApiProperty({ description: "The app's own claim, which nobody has checked." })
  name!: string;

  @ApiProperty({
    type: String,
    nullable: true,
    description: 'Where the player will be sent. `null` if that is not allowed.',
  })
  destination!: string | null;

  @ApiProperty({ ...choices('Scope', SCOPES), isArray: true })
  scopes!: Scope[];

  @ApiProperty({
    type: String,
    nullable: true,
    example: 'invalid_scope: Requested scope is invalid',
    description: "OAuth's error, if the request cannot be allowed.",
  })
  error!: string | null;

  @ApiProperty({ type: String, nullable: true, description: 'Takes that error back to the app.' })
  errorUrl!: string | null;
}

export class WayBack {
  @ApiProperty({ description: "The app's redirect, with a code or with OAuth's error." })
  url!: string;
}

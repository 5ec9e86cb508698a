import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { WholeNumber } from '../../platform/http/fields.js';

export class NewSiteInvitation {
  @WholeNumber({
    min: 1,
    max: 1000,
    example: 24,
    description: 'How many people may sign up with it.',
  })
  uses!: number;

  @WholeNumber({
    min: 1,
    max: 365,
    optional: true,
    example: 7,
    description: 'How long it works. By default, seven days.',
  })
  days?: number;
}

@ApiSchema({ name: 'SiteInvitation', description: 'A link by which people can sign up.' })
export class SiteInvitationDto {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ description: '`signUp` takes it as `invite`.' })
  code!: string;

  @ApiProperty({ description: 'Whole if the host has set `PUBLIC_URL`, else a path.' })
  url!: string;

  @ApiProperty({ type: 'integer' })
  uses!: number;

  @ApiProperty({ type: 'integer' })
  used!: number;

  @ApiProperty({ format: 'date-time' })
  expiresAt!: string;
}

@ApiSchema({ name: 'PasswordLink', description: 'It is shown only this once.' })
export class PasswordLinkDto {
  @ApiProperty({
    description: 'Whole if the host has set `PUBLIC_URL`, else a path. The token follows the `#`.',
  })
  url!: string;

  @ApiProperty({ format: 'date-time' })
  expiresAt!: string;
}

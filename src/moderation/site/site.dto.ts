import { ApiProperty } from '@nestjs/swagger';
import { choices, Line, Paragraphs } from '../../platform/http/fields.js';
import { Settings, SIGN_UP_RULES } from '../../platform/settings.js';

export class SiteChange {
  @Line({ min: 0, max: 40, optional: true, example: 'Hill Club', description: 'Empty for none.' })
  name?: string;

  @Paragraphs({
    min: 0,
    max: 1000,
    optional: true,
    example: 'The league starts on Friday.',
    description: 'Empty for none.',
  })
  announcement?: string;
}

export class Site {
  @ApiProperty({ type: String, nullable: true, description: 'Plain text.' })
  name!: string | null;

  @ApiProperty({ type: String, nullable: true, description: 'Plain text, for the home page.' })
  announcement!: string | null;

  @ApiProperty(choices('SignUpRule', SIGN_UP_RULES))
  signUp!: Settings['signUp'];
}

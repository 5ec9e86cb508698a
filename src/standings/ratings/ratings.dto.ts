import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { UserDto } from '../../accounts/accounts.dto.js';
import { choices, OneOf } from '../../platform/http/fields.js';
import { PageQuery } from '../../platform/http/pages.js';

class Skill {
  @ApiProperty({ description: '`mu` less three times `sigma`. A newcomer has 0.' })
  rating!: number;

  @ApiProperty({ description: 'The estimate of skill.' })
  mu!: number;

  @ApiProperty({ description: 'How unsure that estimate is.' })
  sigma!: number;

  @ApiProperty({
    type: 'integer',
    description: '`mu` on the scale that players know. A newcomer has 1500.',
  })
  displayRating!: number;

  @ApiProperty({ description: 'Whether too few games lie behind it to rely on.' })
  provisional!: boolean;
}

export class PlayerRating extends Skill {
  @ApiProperty()
  user!: UserDto;

  @ApiProperty({ type: 'integer', description: 'Rated games.' })
  games!: number;
}

export class LeaderboardEntry extends PlayerRating {
  @ApiProperty({ type: 'integer', description: 'From 1. Equal ratings follow one another.' })
  rank!: number;

  @ApiProperty({ description: 'Whether a program plays on this account.' })
  isBot!: boolean;
}

@ApiSchema({ name: 'RatingChange' })
export class RatingChangeDto extends Skill {
  @ApiProperty({ format: 'uuid' })
  gameId!: string;

  @ApiProperty({ format: 'date-time' })
  endedAt!: string;

  @ApiProperty({ description: 'What the game added to `rating`.' })
  change!: number;
}

export const LEADER_ORDERS = ['rating', 'displayRating'] as const;
export type LeaderOrder = (typeof LEADER_ORDERS)[number];

export class LeaderboardQuery extends PageQuery {
  @OneOf(choices('LeaderOrder', LEADER_ORDERS), {
    optional: true,
    description: 'By default, `rating`.',
  })
  order?: LeaderOrder;
}

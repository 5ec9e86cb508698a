import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import type { Option } from '../../engine/index.js';
import { ListOf, Nested, WholeNumber } from '../../platform/http/fields.js';
import { CARD, CardList, type Cards, MountainDto } from './cards.dto.js';

// Well past any legal move, so that a wrong count gets the rule's own sentence.
const max = 20;

@ApiSchema({ name: 'Move' })
export class MoveDto {
  @WholeNumber({ min: 1, example: 12, description: 'The `turn` of the position that it answers.' })
  turn!: number;

  @ListOf(CARD, { max, example: ['B2', 'G2'], description: 'Hand cards of one number.' })
  play!: Cards;

  @Nested(MountainDto, { optional: true, nullable: true })
  claim?: MountainDto | null;

  @ListOf(CARD, { max, example: ['R1', 'B3'], description: 'As many as the number played.' })
  take!: Cards;

  @ListOf(CARD, { max, optional: true, nullable: true, example: [], description: 'Down to eight.' })
  discard?: Cards | null;
}

@ApiSchema({ name: 'Option' })
export class OptionDto implements Option {
  @CardList('A legal play.')
  play!: Cards;

  @ApiProperty({
    type: [MountainDto],
    description: 'After that play, one of these may be claimed.',
  })
  claims!: readonly MountainDto[];

  @ApiProperty({ type: 'integer', description: 'How many cards of the row to take.' })
  takeCount!: number;

  @ApiProperty({ type: 'integer', description: 'How many cards to discard after taking.' })
  discardCount!: number;
}

import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import {
  type PlayTurn,
  type Preview,
  previewAt,
  type State,
  viewPosition,
} from '../../engine/index.js';
import { Problem } from '../../platform/problems/problem.js';
import { CardList, type Cards, MountainDto, NumbersByColor } from '../dto/cards.dto.js';

@ApiSchema({ name: 'Preview' })
export class PreviewDto implements Preview {
  @CardList('The goats of the flocks that the play would cost.')
  lost!: Cards;

  @ApiProperty({
    type: 'integer',
    example: 4,
    description: 'New penalty cards: goats lost and cards discarded.',
  })
  penalties!: number;

  @ApiProperty({ type: 'integer', example: -1, description: 'The change in my score.' })
  points!: number;

  @ApiProperty({ type: 'integer', example: 6, description: 'My score afterwards.' })
  score!: number;

  @CardList('My hand afterwards.')
  hand!: Cards;

  @ApiProperty({ description: 'My flocks afterwards.' })
  flocks!: NumbersByColor;

  @ApiProperty({
    type: [MountainDto],
    description: 'If the move claims nothing: what it could claim.',
  })
  unclaimed!: readonly MountainDto[];

  @ApiProperty()
  reshuffles!: boolean;

  @ApiProperty()
  startsFinalRound!: boolean;

  @ApiProperty()
  endsGame!: boolean;
}

export function previewOf(state: State, { seat, move }: PlayTurn): PreviewDto {
  const { preview, refusal } = previewAt(viewPosition(state, seat), seat, move);
  if (refusal) throw new Problem(refusal.code, refusal.detail);
  return preview;
}

import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import type { PositionView, SeatView } from '../../engine/index.js';
import {
  CardList,
  type Cards,
  MountainDto,
  NumbersByColor,
  RulesDto,
  SecretCards,
} from './cards.dto.js';

@ApiSchema({ name: 'Seat' })
export class SeatDto implements SeatView {
  @SecretCards('The hand.')
  hand!: Cards | null;

  @ApiProperty({ type: 'integer' })
  handCount!: number;

  @CardList('The cards that this seat must hold, by what everyone has seen.')
  known!: Cards;

  @ApiProperty({ description: "Each flock's numbers, bottom to top." })
  flocks!: NumbersByColor;

  @ApiProperty({ type: [MountainDto] })
  mountains!: readonly MountainDto[];

  @ApiProperty({ type: 'integer', description: 'Penalty cards, each worth -1.' })
  penalties!: number;

  @SecretCards('The penalty cards that were discarded face down.')
  discarded!: Cards | null;

  @ApiProperty({ type: 'integer' })
  score!: number;
}

@ApiSchema({ name: 'Position' })
export class PositionDto implements PositionView {
  @ApiProperty()
  rules!: RulesDto;

  @ApiProperty({ type: 'integer', description: 'One more than the turns played.' })
  turn!: number;

  @ApiProperty({ type: 'integer', nullable: true, description: '`null` once the game is over.' })
  toMove!: number | null;

  @ApiProperty({ type: 'integer', description: '1, or 2 from the reshuffle on.' })
  pass!: number;

  @ApiProperty({ type: 'integer' })
  deckCount!: number;

  @SecretCards('The deck, top first.')
  deck!: Cards | null;

  @ApiProperty({ type: 'integer', nullable: true, description: '`null` outside a final round.' })
  finalTurnsLeft!: number | null;

  @CardList('The face-up cards to take from.')
  row!: Cards;

  @CardList('The flocks spent on mountains in this pass.')
  discardPile!: Cards;

  @ApiProperty({ description: 'The values of the mountains still open.' })
  mountains!: NumbersByColor;

  @ApiProperty({ type: [SeatDto] })
  seats!: readonly SeatDto[];
}

import { ApiProperty, ApiPropertyOptional, ApiSchema, getSchemaPath } from '@nestjs/swagger';
import {
  type Chooser,
  CHOOSERS,
  type DealtView,
  END_REASONS,
  type Ending,
  type EndReason,
  type GameEvent,
  type LeaveReason,
  type LeftView,
  type TurnPlayedView,
  type Viewer,
  viewEvent,
} from '../../engine/index.js';
import type { Entry } from '../../event-log/entry.js';
import { choices } from '../../platform/http/fields.js';
import { unionOf } from '../../platform/http/unions.js';
import {
  CardList,
  type Cards,
  MountainDto,
  NumbersByColor,
  RulesDto,
  SecretCards,
} from './cards.dto.js';
import { LEAVE_REASON, SeatResultDto } from './game.dto.js';

export const CHOOSER = choices('Chooser', CHOOSERS);

@ApiSchema({ name: 'Ending' })
class EndingDto implements Ending {
  @ApiProperty(choices('EndReason', END_REASONS))
  reason!: EndReason;

  @ApiProperty({ type: [SeatResultDto], nullable: true, description: '`null` if aborted.' })
  result!: readonly SeatResultDto[] | null;
}

class Reshuffle {
  @ApiProperty({ type: 'integer' })
  deckCount!: number;

  @SecretCards('The second deck as it was shuffled, top first.')
  deck!: Cards | null;
}

class Logged {
  @ApiProperty({ type: 'integer', description: 'From 1, with no gaps; the same for every viewer.' })
  version!: number;

  @ApiProperty({ format: 'date-time' })
  at!: string;

  @ApiPropertyOptional({
    description: 'The event in plain text, where `sentences=true` was asked for.',
  })
  sentence?: string;
}

class DealtEvent extends Logged implements DealtView {
  @ApiProperty({ enum: ['dealt'] })
  type!: 'dealt';

  @ApiProperty()
  rules!: RulesDto;

  @ApiProperty()
  mountains!: NumbersByColor;

  @CardList('The first face-up cards.')
  row!: Cards;

  @ApiProperty({ type: 'integer', isArray: true })
  handCounts!: readonly number[];

  @ApiProperty({
    type: 'array',
    items: { type: 'array', nullable: true, items: { $ref: getSchemaPath('Card') } },
    description: 'By seat. A hand is `null` where it is secret.',
  })
  hands!: readonly (Cards | null)[];

  @SecretCards('The deck, top first.')
  deck!: Cards | null;

  @ApiProperty({
    description:
      "Whether the game goes on if someone leaves before their first turn, as a tournament's does.",
  })
  neverAborted!: boolean;
}

class TurnPlayedEvent extends Logged implements TurnPlayedView {
  @ApiProperty({ enum: ['turn-played'] })
  type!: 'turn-played';

  @ApiProperty({ type: 'integer' })
  turn!: number;

  @ApiProperty({ type: 'integer' })
  seat!: number;

  @ApiProperty({ ...CHOOSER, description: 'Who chose the move.' })
  by!: Chooser;

  @CardList('The cards played.')
  play!: Cards;

  @CardList('The goats of the flocks that the play turned into penalty cards.')
  lost!: Cards;

  @ApiProperty({ type: MountainDto, nullable: true })
  claim!: MountainDto | null;

  @CardList('The flock that paid for the mountain.')
  spent!: Cards;

  @CardList('The cards taken from the row.')
  take!: Cards;

  @ApiProperty({ type: 'integer' })
  discardCount!: number;

  @SecretCards('The cards discarded face down.')
  discard!: Cards | null;

  @CardList('The cards that refilled the row.')
  turnedUp!: Cards;

  @ApiProperty({ type: Reshuffle, nullable: true })
  reshuffle!: Reshuffle | null;

  @ApiProperty({ type: 'integer', nullable: true, description: '`null` outside a final round.' })
  finalTurnsLeft!: number | null;

  @ApiProperty({ type: EndingDto, nullable: true })
  ending!: EndingDto | null;
}

class LeftEvent extends Logged implements LeftView {
  @ApiProperty({ enum: ['left'] })
  type!: 'left';

  @ApiProperty({ type: 'integer' })
  seat!: number;

  @ApiProperty(LEAVE_REASON)
  reason!: LeaveReason;

  @ApiProperty({ type: EndingDto, nullable: true })
  ending!: EndingDto | null;
}

const EVENT_SHAPES = { dealt: DealtEvent, 'turn-played': TurnPlayedEvent, left: LeftEvent };
export type EventDto = InstanceType<(typeof EVENT_SHAPES)[GameEvent['type']]>;

export const GAME_EVENT = unionOf('GameEvent', EVENT_SHAPES);

export function showEvent({ version, at, data }: Entry<GameEvent>, viewer: Viewer): EventDto {
  return { version, at: at.toISOString(), ...viewEvent(data, viewer) };
}

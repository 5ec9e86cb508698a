import { ApiProperty, ApiSchema, getSchemaPath } from '@nestjs/swagger';
import {
  type Chooser,
  type GameRecord,
  type Leaver,
  type LeaveReason,
  RECORD_FORMAT,
} from '../../engine/index.js';
import { type Cards, RulesDto } from './cards.dto.js';
import { CHOOSER } from './event.dto.js';
import { LEAVE_REASON } from './game.dto.js';
import { MoveDto } from './move.dto.js';

class RecordedMove extends MoveDto {
  @ApiProperty({ ...CHOOSER, description: 'Who chose the move.' })
  by!: Chooser;
}

@ApiSchema({ name: 'Leaver' })
class LeaverDto implements Leaver {
  @ApiProperty({ type: 'integer' })
  seat!: number;

  @ApiProperty({ type: 'integer' })
  afterTurn!: number;

  @ApiProperty(LEAVE_REASON)
  reason!: LeaveReason;
}

@ApiSchema({ name: 'GameRecord', description: 'A whole game in one file.' })
export class RecordDto implements Omit<GameRecord, 'moves'> {
  @ApiProperty({ enum: [RECORD_FORMAT] })
  format!: typeof RECORD_FORMAT;

  @ApiProperty()
  rules!: RulesDto;

  @ApiProperty({ type: [String], description: 'Names, by seat.' })
  players!: string[];

  @ApiProperty({
    type: 'array',
    items: { type: 'array', items: { $ref: getSchemaPath('Card') } },
    description: 'All 84 goats before the deal, top first; then the second deck, if there was one.',
  })
  shuffles!: readonly Cards[];

  @ApiProperty({ type: [RecordedMove] })
  moves!: readonly RecordedMove[];

  @ApiProperty({ type: [LeaverDto], required: false, description: 'In the order of leaving.' })
  leavers?: readonly LeaverDto[];

  @ApiProperty({ type: 'integer', isArray: true })
  scores!: readonly number[];
}

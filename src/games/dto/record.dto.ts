import { ApiSchema, getSchemaPath, OmitType } from '@nestjs/swagger';
import { ArrayMaxSize, ArrayMinSize, IsArray, IsInt, Matches } from 'class-validator';
import { tidyName } from '../../accounts/names.js';
import {
  ALL_GOATS,
  type Chooser,
  type Leaver,
  type LeaveReason,
  MAX_PLAYERS,
  MIN_PLAYERS,
  RECORD_FORMATS,
} from '../../engine/index.js';
import {
  choices,
  field,
  Flag,
  Nested,
  NestedList,
  OneOf,
  OnlyOf,
  spelledAs,
  tidied,
  WholeNumber,
} from '../../platform/http/fields.js';
import { CARD, type Cards, RulesChoice } from './cards.dto.js';
import { CHOOSER } from './event.dto.js';
import { LEAVE_REASON } from './game.dto.js';
import { MoveDto } from './move.dto.js';

class RecordedMove extends OmitType(MoveDto, ['turn']) {
  @WholeNumber({ min: 1, optional: true, example: 12 })
  turn?: number;

  @OneOf(CHOOSER, { optional: true, description: 'Who chose the move.' })
  by?: Chooser;
}

@ApiSchema({ name: 'Leaver' })
class LeaverDto implements Leaver {
  @WholeNumber({ min: 0, max: MAX_PLAYERS - 1, example: 1 })
  seat!: number;

  @WholeNumber({ min: 0, example: 20 })
  afterTurn!: number;

  @OneOf(LEAVE_REASON)
  reason!: LeaveReason;
}

function listSized(min: number, max: number, things: string): PropertyDecorator[] {
  const message = `must be a list of ${min} to ${max} ${things}`;
  return [IsArray({ message }), ArrayMinSize(min, { message }), ArrayMaxSize(max, { message })];
}

const BY_SEAT = { type: 'array', minItems: MIN_PLAYERS, maxItems: MAX_PLAYERS } as const;
// Names reach terminals and pages, so nothing in one may move the cursor or turn the text around.
const LABEL = /^[^\p{Cc}\p{Surrogate}\p{Bidi_Control}\p{Zl}\p{Zp}]{1,64}$/u;

@ApiSchema({ name: 'GameRecord', description: 'A whole game in one file.' })
export class RecordDto {
  @OneOf(choices('RecordFormat', RECORD_FORMATS))
  format!: (typeof RECORD_FORMATS)[number];

  @Flag({
    optional: true,
    example: false,
    description:
      'Leaving before a first turn did not call the game off, as in a tournament. Since `goat-n-goat/2`.',
  })
  neverAborted?: boolean;

  @Nested(RulesChoice, { optional: true, description: 'Rules left out take their defaults.' })
  rules?: RulesChoice;

  @field(
    { description: 'Names by seat: labels, tied to no account.', example: ['ada', 'bo'] },
    { ...BY_SEAT, items: { type: 'string', minLength: 1, maxLength: 64 } },
    [
      tidied(tidyName),
      ...listSized(MIN_PLAYERS, MAX_PLAYERS, 'names'),
      OnlyOf((name) => typeof name === 'string', 'names'),
      Matches(LABEL, { each: true, message: 'must hold names of 1 to 64 characters, on one line' }),
    ],
  )
  players!: readonly string[];

  @field(
    {
      description:
        'All 84 goats before the deal, top first; then the second deck, if there was one.',
    },
    {
      type: 'array',
      minItems: 1,
      maxItems: 2,
      items: {
        type: 'array',
        maxItems: ALL_GOATS.length,
        items: { $ref: getSchemaPath(CARD.enumName) },
      },
    },
    [
      spelledAs(CARD),
      ...listSized(1, 2, 'decks'),
      OnlyOf(Array.isArray, 'lists of cards'),
      OnlyOf((card) => CARD.enum.includes(card as string), 'cards like R1', 1),
    ],
  )
  shuffles!: readonly Cards[];

  @NestedList(RecordedMove, { max: 200 })
  moves!: readonly RecordedMove[];

  @NestedList(LeaverDto, {
    max: MAX_PLAYERS,
    optional: true,
    description: 'In the order of leaving.',
  })
  leavers?: readonly LeaverDto[];

  @field(
    { optional: true, description: 'By seat. An import checks them.', example: [17, 14] },
    { ...BY_SEAT, items: { type: 'integer' } },
    [
      ...listSized(MIN_PLAYERS, MAX_PLAYERS, 'scores'),
      IsInt({ each: true, message: 'must hold whole numbers' }),
    ],
  )
  scores?: readonly number[];
}

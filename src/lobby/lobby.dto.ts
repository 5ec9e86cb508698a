import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { ArrayMaxSize, IsArray } from 'class-validator';
import { InviteCode } from '../accounts/accounts.dto.js';
import { isNameOrId, tidyName } from '../accounts/names.js';
import type { BotLevel } from '../bots/index.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../engine/index.js';
import {
  BOT_LEVEL,
  DAY,
  RulesChoice,
  STATUS,
  type Status,
  VISIBILITY,
  type Visibility,
} from '../games/index.js';
import {
  field,
  Flag,
  ListOf,
  Nested,
  OneOf,
  OnlyOf,
  tidied,
  WholeNumber,
} from '../platform/http/fields.js';

export const DEFAULT_TURN_SECONDS = 3 * DAY;

export function TurnSeconds(): PropertyDecorator {
  return WholeNumber({
    min: 5,
    max: 30 * DAY,
    optional: true,
    nullable: true,
    example: DAY,
    description: 'By default, three days. `null` is no clock.',
  });
}

export class NewGame {
  @WholeNumber({ min: MIN_PLAYERS, max: MAX_PLAYERS, example: 2, description: 'Bots included.' })
  players!: number;

  @OneOf(VISIBILITY, { optional: true, description: 'By default, `private`.' })
  visibility?: Visibility;

  @Nested(RulesChoice, { optional: true })
  rules?: RulesChoice;

  @TurnSeconds()
  turnSeconds?: number | null;

  @ListOf(BOT_LEVEL, { max: MAX_PLAYERS - 1, optional: true, example: [] })
  bots?: BotLevel[];

  @Flag({
    optional: true,
    example: false,
    description: "Counts for ratings. Only at a public table without the server's bots.",
  })
  rated?: boolean;

  @field(
    {
      optional: true,
      example: [],
      description:
        'Names or ids of users to invite. If they would fill the table, it is a challenge, which nobody else can take up.',
    },
    { type: [String], maxItems: MAX_PLAYERS - 1 },
    [
      tidied(tidyName),
      IsArray({ message: 'must be a list' }),
      ArrayMaxSize(MAX_PLAYERS - 1, { message: `must hold at most ${MAX_PLAYERS - 1} items` }),
      OnlyOf(isNameOrId, 'names and ids'),
    ],
  )
  invited?: string[];
}

export class Joining {
  @InviteCode('The code of a private table.')
  invite?: string | null;
}

export class NewBot {
  @OneOf(BOT_LEVEL)
  level!: BotLevel;
}

@ApiSchema({ description: 'The table that was last opened as a rematch of a game.' })
export class Rematch {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty(STATUS)
  status!: Status;

  @ApiProperty({ description: 'Whether I sit there.' })
  seated!: boolean;
}

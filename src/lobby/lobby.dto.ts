import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { InviteCode } from '../accounts/accounts.dto.js';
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
import { Flag, ListOf, Nested, OneOf, WholeNumber } from '../platform/http/fields.js';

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

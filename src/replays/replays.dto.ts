import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { BOT_LEVELS, type BotLevel } from '../bots/levels.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../engine/index.js';
import {
  type Branch,
  BRANCH_DECK,
  type EventDto,
  GAME_EVENT,
  GameDto,
  PositionDto,
} from '../games/index.js';
import { TurnSeconds } from '../lobby/lobby.dto.js';
import { choices, ListOf, OneOf, Text, WholeNumber } from '../platform/http/fields.js';

export class Step {
  @ApiProperty({ allOf: [GAME_EVENT] })
  event!: EventDto;

  @ApiProperty({
    example: 'ada plays two 2s, loses 3 red goats and claims the blue 4.',
    description: 'Plain text.',
  })
  sentence!: string;

  @ApiProperty({
    type: 'integer',
    example: 12,
    description: 'The turns played by then: an index of `positions`.',
  })
  turns!: number;
}

export class Replay {
  @ApiProperty()
  game!: GameDto;

  @ApiProperty({ type: [Step], description: 'One for each event.' })
  steps!: Step[];

  @ApiProperty({ type: [PositionDto], description: 'After 0 turns, 1 turn, and so on.' })
  positions!: PositionDto[];

  @ApiProperty({
    type: 'array',
    items: { type: 'array', items: { type: 'integer' } },
    description: 'For each position, the scores by seat.',
  })
  scores!: number[][];
}

export class ByShareCode {
  @Text({
    max: 100,
    tidy: (code) => code.trim().toLowerCase(),
    example: '5f0c2b9e7a41d3866c1e04ab',
  })
  code!: string;
}

@ApiSchema({ name: 'Share' })
export class ShareDto {
  @ApiProperty({ example: '5f0c2b9e7a41d3866c1e04ab' })
  code!: string;

  @ApiProperty({
    example: '/share#5f0c2b9e7a41d3866c1e04ab',
    description:
      'The page that shows the game. Whole if the host has set `PUBLIC_URL`, else a path.',
  })
  url!: string;
}

export class NewBranch {
  @WholeNumber({
    min: 0,
    example: 12,
    description: 'How many turns to keep: 0 starts from the deal.',
  })
  turns!: number;

  @OneOf(BRANCH_DECK, {
    optional: true,
    description: 'The undrawn cards: `shuffled` (the default), or the `same` as they lay.',
  })
  deck?: Branch['deck'];

  @ListOf(choices('BranchSeat', ['me', 'open', ...BOT_LEVELS]), {
    min: MIN_PLAYERS,
    max: MAX_PLAYERS,
    example: ['me', 'easy'],
    description: "Who takes each seat: `me` once, a bot's level, or `open` for someone who joins.",
  })
  seats!: ('me' | 'open' | BotLevel)[];

  @TurnSeconds()
  turnSeconds?: number | null;
}

import { ApiProperty } from '@nestjs/swagger';
import { NameOrId } from '../../accounts/names.js';
import type { BotLevel } from '../../bots/index.js';
import {
  type LeaveReason,
  MAX_PLAYERS,
  MIN_PLAYERS,
  RULE_CHOICES,
  type Rules,
} from '../../engine/index.js';
import {
  BOT_LEVEL,
  LEAVE_REASON,
  RulesDto,
  SeatResultDto,
  VISIBILITY,
  type Visibility,
} from '../../games/index.js';
import { choices, Flag, Moment, OneOf, WholeNumber } from '../../platform/http/fields.js';
import { PageQuery } from '../../platform/http/pages.js';

export class ArchiveQuery extends PageQuery {
  @NameOrId({ optional: true, description: 'A name or an id.' })
  player?: string;

  @NameOrId({ optional: true, description: 'Someone who sat at the same table as `player`.' })
  opponent?: string;

  @WholeNumber({ min: MIN_PLAYERS, max: MAX_PLAYERS, inUrl: true, optional: true })
  size?: number;

  @OneOf(choices('ClaimRule', RULE_CHOICES.claim), { optional: true })
  claim?: Rules['claim'];

  @OneOf(choices('MountainRule', RULE_CHOICES.mountains), { optional: true })
  mountains?: Rules['mountains'];

  @Flag({ inUrl: true, optional: true })
  finalRound?: boolean;

  @Flag({
    inUrl: true,
    optional: true,
    description: "Whether any of the server's bots was dealt in.",
  })
  withBots?: boolean;

  @Moment({ optional: true, description: 'Ended at this time or later.' })
  since?: string;

  @Moment({ optional: true, description: 'Ended before this time.' })
  before?: string;
}

export class ArchivedPlayer extends SeatResultDto {
  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: '`null` for a bot or a deleted user.',
  })
  id!: string | null;

  @ApiProperty({ type: String, nullable: true, description: '`null` for a deleted user.' })
  name!: string | null;

  @ApiProperty({ ...BOT_LEVEL, nullable: true })
  bot!: BotLevel | null;

  @ApiProperty({ type: 'integer' })
  penalties!: number;

  @ApiProperty({
    ...LEAVE_REASON,
    nullable: true,
    description: 'Why they did not play to the end.',
  })
  left!: LeaveReason | null;
}

export class ArchivedGame {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ format: 'date-time' })
  endedAt!: string;

  @ApiProperty(VISIBILITY)
  visibility!: Visibility;

  @ApiProperty()
  rated!: boolean;

  @ApiProperty()
  rules!: RulesDto;

  @ApiProperty({ description: 'Whether it ran to the last card.' })
  playedOut!: boolean;

  @ApiProperty({ type: [ArchivedPlayer], description: 'In seat order.' })
  players!: ArchivedPlayer[];
}

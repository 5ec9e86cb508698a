import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { BOT_LEVELS, type BotLevel } from '../../bots/levels.js';
import {
  LEAVE_REASONS,
  type LeaveReason,
  type SeatResult,
  viewPosition,
} from '../../engine/index.js';
import { choices } from '../../platform/http/fields.js';
import { isRemovable } from '../leaving/absence.js';
import {
  type Branch,
  BRANCH_DECKS,
  type Origin,
  ORIGINS,
  VISIBILITIES,
  type Visibility,
} from '../store/game.entity.js';
import {
  type Asker,
  nameOf,
  type Sitter,
  sitterOf,
  type Status,
  STATUSES,
  statusOf,
  type Table,
  viewerAt,
} from '../store/table.js';
import { wallTime } from '../time/game-time.js';
import { RulesDto } from './cards.dto.js';
import { PositionDto } from './position.dto.js';

export const BOT_LEVEL = choices('BotLevel', BOT_LEVELS);
export const BRANCH_DECK = choices('BranchDeck', BRANCH_DECKS);
export const LEAVE_REASON = choices('LeaveReason', LEAVE_REASONS);
export const STATUS = choices('GameStatus', STATUSES);
export const VISIBILITY = choices('Visibility', VISIBILITIES);

@ApiSchema({ name: 'Player' })
export class PlayerDto {
  @ApiProperty({ type: 'integer', nullable: true, description: '`null` before the deal.' })
  seat!: number | null;

  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: '`null` for a bot or a deleted user.',
  })
  id!: string | null;

  @ApiProperty({ type: String, nullable: true, example: 'ada' })
  name!: string | null;

  @ApiProperty({ ...BOT_LEVEL, nullable: true, description: "Set for the server's own bots." })
  bot!: BotLevel | null;

  @ApiProperty({ description: "One of the server's bots, or an account marked as a bot." })
  isBot!: boolean;

  @ApiProperty({ type: String, format: 'date-time', nullable: true, description: 'On vacation.' })
  awayUntil!: string | null;

  @ApiProperty({ type: 'integer' })
  missesInARow!: number;

  @ApiProperty({ description: 'Whether the others may now remove this player.' })
  removable!: boolean;

  @ApiProperty({ ...LEAVE_REASON, nullable: true, description: 'Why a bot now plays this seat.' })
  left!: LeaveReason | null;
}

@ApiSchema({ name: 'SeatResult' })
export class SeatResultDto implements SeatResult {
  @ApiProperty({ type: 'integer' })
  seat!: number;

  @ApiProperty({ type: 'integer' })
  score!: number;

  @ApiProperty({ type: 'integer', description: 'From 1. Equal scores share a place.' })
  place!: number;
}

@ApiSchema({ name: 'Branch' })
class BranchDto implements Branch {
  @ApiProperty({ format: 'uuid' })
  parentId!: string;

  @ApiProperty({ type: 'integer', description: "How many of the parent's turns it began with." })
  turns!: number;

  @ApiProperty(BRANCH_DECK)
  deck!: Branch['deck'];
}

@ApiSchema({ name: 'Game' })
export class GameDto {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty(STATUS)
  status!: Status;

  @ApiProperty({ type: 'integer', description: 'The number of events: 0 before the deal.' })
  version!: number;

  @ApiProperty(VISIBILITY)
  visibility!: Visibility;

  @ApiProperty({
    type: String,
    nullable: true,
    description: 'At a private table, for its players.',
  })
  invite!: string | null;

  @ApiProperty({ type: 'integer', description: 'The number of seats.' })
  size!: number;

  @ApiProperty()
  rules!: RulesDto;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiProperty({ type: String, format: 'uuid', nullable: true, description: 'While it is open.' })
  creatorId!: string | null;

  @ApiProperty({
    type: String,
    format: 'date-time',
    nullable: true,
    description: 'While it is open.',
  })
  expiresAt!: string | null;

  @ApiProperty({ type: 'integer', nullable: true, description: '`null` is no clock.' })
  turnSeconds!: number | null;

  @ApiProperty({ description: 'Whether the host has paused every clock.' })
  clocksPaused!: boolean;

  @ApiProperty({ type: String, format: 'uuid', nullable: true, description: 'For its players.' })
  rematchId!: string | null;

  @ApiProperty({
    ...choices('Origin', ORIGINS),
    description: 'Dealt here, imported, or branched from another game.',
  })
  origin!: Origin;

  @ApiProperty({ type: BranchDto, nullable: true })
  branch!: BranchDto | null;

  @ApiProperty()
  rated!: boolean;

  @ApiProperty({ type: [PlayerDto] })
  players!: PlayerDto[];

  @ApiProperty({ type: 'integer', nullable: true, description: "The caller's seat." })
  you!: number | null;

  @ApiProperty({ type: String, format: 'date-time', nullable: true })
  deadline!: string | null;

  @ApiProperty({ type: PositionDto, nullable: true, description: '`null` before the deal.' })
  position!: PositionDto | null;

  @ApiProperty({ type: [SeatResultDto], nullable: true, description: 'Once finished, by seat.' })
  result!: readonly SeatResultDto[] | null;
}

export function showGame(table: Table, asker: Asker): GameDto {
  const { state, clock, pulse, now } = table;
  const sitter = sitterOf(table, asker);
  return {
    id: table.id,
    status: statusOf(table),
    version: table.version,
    visibility: table.visibility,
    invite: sitter ? table.invite : null,
    size: table.size,
    rules: table.rules,
    createdAt: table.createdAt.toISOString(),
    creatorId: statusOf(table) === 'open' ? table.creatorId : null,
    expiresAt: table.expiresAt?.toISOString() ?? null,
    turnSeconds: table.turnSeconds,
    clocksPaused: pulse.paused,
    rematchId: sitter ? table.rematchId : null,
    origin: table.origin,
    branch: table.branch,
    rated: table.rated,
    players: table.players.map((each, index) => showPlayer(table, each, index)),
    you: state && (sitter?.seat ?? null),
    deadline: clock?.deadline ? wallTime(clock.deadline, pulse, now).toISOString() : null,
    position: state && viewPosition(state, viewerAt(table, asker)),
    result: state?.ending?.result ?? null,
  };
}

function showPlayer(table: Table, sitter: Sitter, index: number): PlayerDto {
  const { seat, userId, name, bot, awayUntil } = sitter;
  const played = table.state?.seats[index];
  const isAway = awayUntil !== null && awayUntil > table.now.getTime() && !table.state?.ending;
  return {
    seat: played ? seat : null,
    id: name === null ? null : userId,
    name: nameOf(sitter),
    bot,
    isBot: sitter.isBot ?? bot !== null,
    awayUntil: isAway ? new Date(Math.round(awayUntil)).toISOString() : null,
    missesInARow: played?.missesInARow ?? 0,
    removable: isRemovable(table, index),
    left: played?.left?.reason ?? null,
  };
}

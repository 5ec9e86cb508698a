import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { BOT_LEVELS, type BotLevel } from '../../bots/levels.js';
import {
  LEAVE_REASONS,
  type LeaveReason,
  type SeatResult,
  viewPosition,
} from '../../engine/index.js';
import { choices } from '../../platform/http/fields.js';
import { viewerAt } from '../access.js';
import {
  type Branch,
  BRANCH_DECKS,
  type Origin,
  ORIGINS,
  type TournamentRound,
  VISIBILITIES,
  type Visibility,
} from '../game.entity.js';
import {
  type Asker,
  endOf,
  type Game,
  mayInvite,
  nameOf,
  type Player,
  playerOf,
  type Status,
  STATUSES,
  statusOf,
} from '../game.js';
import { isAway, isRemovable, missForfeits } from '../leaving/absence.js';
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
  @ApiProperty({
    format: 'uuid',
    description: 'Names this player at this table alone, whoever they are.',
  })
  seatId!: string;
  @ApiProperty({ type: 'integer', nullable: true, description: '`null` before the deal.' })
  seat!: number | null;

  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: '`null` for a bot, and for a user who is deleted or suspended.',
  })
  id!: string | null;

  @ApiProperty({ type: String, nullable: true, example: 'ada' })
  name!: string | null;

  @ApiProperty({ ...BOT_LEVEL, nullable: true, description: "Set for the server's own bots." })
  bot!: BotLevel | null;

  @ApiProperty({ description: "One of the server's bots, or an account marked as a bot." })
  isBot!: boolean;

  @ApiProperty({
    type: String,
    format: 'date-time',
    nullable: true,
    description: 'On vacation, unless this game is too quick to wait for one.',
  })
  awayUntil!: string | null;

  @ApiProperty({ type: 'integer' })
  missesInARow!: number;

  @ApiProperty({ description: 'Whether missing their next turn would cost them the seat.' })
  nextMissForfeits!: boolean;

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

@ApiSchema({ name: 'TournamentRound' })
class TournamentRoundDto implements TournamentRound {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ type: 'integer', description: 'From 1. The final is `rounds + 1`.' })
  round!: number;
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

  @ApiProperty({
    type: String,
    format: 'date-time',
    nullable: true,
    description: 'Once a dealt game is over.',
  })
  endedAt!: string | null;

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
    type: String,
    format: 'uuid',
    nullable: true,
    description: 'The game of which this is a rematch.',
  })
  rematchOf!: string | null;

  @ApiProperty({
    ...choices('Origin', ORIGINS),
    description: 'Dealt here, imported, or branched from another game.',
  })
  origin!: Origin;

  @ApiProperty({ type: BranchDto, nullable: true })
  branch!: BranchDto | null;

  @ApiProperty({ type: TournamentRoundDto, nullable: true })
  tournament!: TournamentRoundDto | null;

  @ApiProperty({
    type: 'integer',
    description: 'How many of the free seats are kept for those whom the creator has invited.',
  })
  heldSeats!: number;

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

export function showGame(game: Game, asker: Asker): GameDto {
  const { state, clock, heartbeat } = game;
  const player = playerOf(game, asker);
  return {
    id: game.id,
    status: statusOf(game),
    version: game.log.length,
    visibility: game.visibility,
    invite: player && mayInvite(asker) ? game.invite : null,
    size: game.size,
    rules: game.rules,
    createdAt: game.createdAt.toISOString(),
    endedAt: endOf(game)?.toISOString() ?? null,
    creatorId: statusOf(game) === 'open' ? game.creatorId : null,
    expiresAt: dateOf(game.expiresAt, game),
    turnSeconds: game.turnSeconds,
    clocksPaused: heartbeat.paused,
    rematchId: player ? game.rematchId : null,
    rematchOf: game.rematchOf,
    origin: game.origin,
    branch: game.branch,
    tournament: game.tournament,
    heldSeats: Math.min(game.held.length, game.size - game.players.length),
    rated: game.rated,
    players: game.players.map((each, index) => showPlayer(game, each, index)),
    you: state && (player?.seat ?? null),
    deadline: dateOf(clock?.deadline ?? null, game),
    position: state && viewPosition(state, viewerAt(game, asker)),
    result: state?.ending?.result ?? null,
  };
}

function showPlayer(game: Game, player: Player, index: number): PlayerDto {
  const { id: seatId, seat, userId, bot, awayUntil } = player;
  const name = nameOf(player);
  const played = game.state?.seats[index];

  return {
    seatId,
    seat: played ? seat : null,
    id: name === null ? null : userId,
    name,
    bot,
    isBot: player.isBot ?? bot !== null,
    awayUntil: isAway(game, index) ? dateOf(awayUntil, game) : null,
    missesInARow: played?.missesInARow ?? 0,
    nextMissForfeits: missForfeits(game, index),
    removable: isRemovable(game, index),
    left: played?.left?.reason ?? null,
  };
}

function dateOf(time: number | null, { heartbeat, now }: Game): string | null {
  return time === null ? null : wallTime(time, heartbeat, now).toISOString();
}

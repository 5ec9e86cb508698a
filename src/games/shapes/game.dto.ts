import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { type SeatResult, viewPosition } from '../../engine/index.js';
import { choices } from '../../platform/http/fields.js';
import { VISIBILITIES, type Visibility } from '../store/game.entity.js';
import {
  type Asker,
  sitterOf,
  type Status,
  STATUSES,
  statusOf,
  type Table,
  viewerAt,
} from '../store/table.js';
import { RulesDto } from './cards.dto.js';
import { PositionDto } from './position.dto.js';

export const STATUS = choices('GameStatus', STATUSES);
export const VISIBILITY = choices('Visibility', VISIBILITIES);

@ApiSchema({ name: 'Player' })
export class PlayerDto {
  @ApiProperty({ type: 'integer', nullable: true, description: '`null` before the deal.' })
  seat!: number | null;

  @ApiProperty({ type: String, format: 'uuid', nullable: true })
  id!: string | null;

  @ApiProperty({ type: String, nullable: true, example: 'ada' })
  name!: string | null;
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
  const { state } = table;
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
    players: table.players.map(({ seat, userId, name }) => ({ seat, id: userId, name })),
    you: sitter?.seat ?? null,
    deadline: null,
    position: state && viewPosition(state, viewerAt(table, asker)),
    result: state?.ending?.result ?? null,
  };
}

import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { showUserOrFormer, UserOrFormer } from '../accounts/accounts.dto.js';
import { rulesFrom } from '../engine/index.js';
import {
  type Asker,
  type Heartbeat,
  mayInvite,
  RulesDto,
  VISIBILITY,
  type Visibility,
  wallTime,
} from '../games/index.js';
import { choices } from '../platform/http/fields.js';
import { ENTRY_STATUSES, type EntryStatus } from './entrants/entrant.entity.js';
import { longestSeconds, mostRounds } from './plan.js';
import {
  type Format,
  FORMATS,
  TOURNAMENT_STATUSES,
  type TournamentStatus,
} from './tournament.entity.js';
import type { SeenTournament } from './tournaments.repository.js';

class Closing {
  @ApiProperty({ type: 'integer' })
  round!: number;

  @ApiProperty({ format: 'date-time' })
  at!: string;
}

@ApiSchema({ name: 'Tournament' })
export class TournamentDto {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty()
  name!: string;

  @ApiProperty({ description: 'Plain text.' })
  description!: string;

  @ApiProperty(choices('TournamentStatus', TOURNAMENT_STATUSES))
  status!: TournamentStatus;

  @ApiProperty()
  organiser!: UserOrFormer;

  @ApiProperty(choices('TournamentFormat', FORMATS))
  format!: Format;

  @ApiProperty({ type: 'integer' })
  tableSize!: number;

  @ApiProperty({
    type: 'integer',
    description: 'Without the final: the games that each entrant gets, or byes.',
  })
  rounds!: number;

  @ApiProperty()
  final!: boolean;

  @ApiProperty({ description: 'Whether every round is dealt at the start.' })
  allAtOnce!: boolean;

  @ApiProperty(VISIBILITY)
  visibility!: Visibility;

  @ApiProperty({
    type: String,
    nullable: true,
    description: 'Of a private tournament, for its organiser and entrants.',
  })
  invite!: string | null;

  @ApiProperty()
  rules!: RulesDto;

  @ApiProperty({ type: 'integer', nullable: true, description: '`null` is no clock.' })
  turnSeconds!: number | null;

  @ApiProperty()
  rated!: boolean;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiProperty({
    type: String,
    format: 'date-time',
    nullable: true,
    description: 'While it is open.',
  })
  startsAt!: string | null;

  @ApiProperty({ type: String, format: 'date-time', nullable: true })
  endedAt!: string | null;

  @ApiProperty({ type: 'integer', description: 'The latest round that has begun, or 0.' })
  round!: number;

  @ApiProperty({ type: 'integer', description: 'How many have entered, and not withdrawn.' })
  entrants!: number;

  @ApiProperty({
    ...choices('EntryStatus', ENTRY_STATUSES),
    nullable: true,
    description: 'My own entry.',
  })
  entry!: EntryStatus | null;

  @ApiProperty({
    type: 'integer',
    description: 'The most `rounds` with which these entrants can start.',
  })
  mostRounds!: number;

  @ApiProperty({
    type: 'integer',
    nullable: true,
    description:
      'How long it may take: games of the usual length, in which every turn takes its whole time.',
  })
  longestSeconds!: number | null;

  @ApiProperty({
    type: [Closing],
    description: 'The rounds whose running games the bot is going to finish.',
  })
  closings!: Closing[];
}

export function showTournament(
  tournament: SeenTournament,
  asker: Asker,
  heartbeat: Heartbeat,
  now: Date,
): TournamentDto {
  const {
    id,
    name,
    description,
    status,
    format,
    tableSize,
    rounds,
    final,
    allAtOnce,
    visibility,
    turnSeconds,
    rated,
    round,
    entrants,
    entry,
    startsAt,
  } = tournament;
  const dateOf = (time: number): string => wallTime(time, heartbeat, now).toISOString();
  return {
    id,
    name,
    description,
    status,
    organiser: showUserOrFormer(tournament.organiserId, tournament.organiserName),
    format,
    tableSize,
    rounds,
    final,
    allAtOnce,
    visibility,
    invite: tournament.isMine && mayInvite(asker) ? tournament.invite : null,
    rules: rulesFrom(tournament.rules),
    turnSeconds,
    rated,
    createdAt: tournament.createdAt.toISOString(),
    startsAt: startsAt === null ? null : dateOf(startsAt),
    endedAt: tournament.endedAt?.toISOString() ?? null,
    round,
    entrants,
    entry,
    mostRounds: mostRounds(tournament, entrants),
    longestSeconds: longestSeconds(tournament),
    closings: tournament.closings.map(({ round, at }) => ({ round, at: dateOf(at) })),
  };
}

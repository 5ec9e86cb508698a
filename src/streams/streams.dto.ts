import { ApiProperty, ApiSchema, IntersectionType } from '@nestjs/swagger';
import { MessageDto } from '../chat/chat.dto.js';
import { GameDto, OptionDto, SentencesQuery } from '../games/index.js';
import { choices, Text, WholeNumber } from '../platform/http/fields.js';
import { unionOf } from '../platform/http/unions.js';
import { TOURNAMENT_STATUSES, type TournamentStatus } from '../tournaments/tournament.entity.js';

export class TicketQuery {
  @Text({
    max: 200,
    optional: true,
    description: 'From `createStreamTicket`, in place of a token.',
  })
  ticket?: string;
}

export class GameStreamQuery extends IntersectionType(TicketQuery, SentencesQuery) {
  @WholeNumber({ min: 0, inUrl: true, optional: true, description: 'Start after this version.' })
  after?: number;
}

function GameIds(description: string): PropertyDecorator {
  return ApiProperty({ type: 'array', items: { type: 'string', format: 'uuid' }, description });
}

@ApiSchema({ description: 'How things stand. It comes first, each time that the stream opens.' })
class StateUpdate {
  @ApiProperty({ enum: ['state'] })
  type!: 'state';

  @GameIds('My running games.')
  playing!: string[];

  @GameIds('Those of them that wait for my move.')
  waiting!: string[];

  @GameIds('The tables that I am invited to.')
  invitedTo!: string[];
}

const GAME_UPDATES = [
  'game-started',
  'turn-over',
  'game-over',
  'invited',
  'invitation-gone',
  'table-cancelled',
] as const;

@ApiSchema({
  description:
    'All that a move needs. It may come again for the same turn, as when its deadline moves.',
})
class TurnUpdate {
  @ApiProperty({ enum: ['your-turn'] })
  type!: 'your-turn';

  @ApiProperty({ format: 'uuid' })
  gameId!: string;

  @ApiProperty()
  game!: GameDto;

  @ApiProperty({ type: [OptionDto] })
  options!: OptionDto[];
}

const SEAT_UPDATES = ['player-joined', 'player-left', 'invitation-declined'] as const;

@ApiSchema({
  description: 'Something has happened at an open table where I sit, or sat until now.',
})
export class SeatUpdate {
  @ApiProperty(choices('SeatUpdateType', SEAT_UPDATES))
  type!: (typeof SEAT_UPDATES)[number];

  @ApiProperty({ format: 'uuid' })
  gameId!: string;

  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: "`null` for one of the server's bots.",
  })
  userId!: string | null;
}

@ApiSchema({
  description:
    'A tournament of mine has changed: its status, its round, or its entrants before the start.',
})
class TournamentUpdate {
  @ApiProperty({ enum: ['tournament-changed'] })
  type!: 'tournament-changed';

  @ApiProperty({ format: 'uuid' })
  tournamentId!: string;

  @ApiProperty(choices('TournamentStatus', TOURNAMENT_STATUSES))
  status!: TournamentStatus;

  @ApiProperty({ type: 'integer' })
  round!: number;
}
export class GameUpdate {
  @ApiProperty(choices('GameUpdateType', GAME_UPDATES))
  type!: (typeof GAME_UPDATES)[number];

  @ApiProperty({ format: 'uuid' })
  gameId!: string;
}

class ChatUpdate {
  @ApiProperty({ enum: ['chat'] })
  type!: 'chat';

  @ApiProperty()
  message!: MessageDto;
}

export type Update =
  StateUpdate | TurnUpdate | GameUpdate | SeatUpdate | TournamentUpdate | ChatUpdate;

export const UPDATE = unionOf('Update', {
  state: StateUpdate,
  ...Object.fromEntries(GAME_UPDATES.map((type) => [type, GameUpdate])),
  'your-turn': TurnUpdate,
  ...Object.fromEntries(SEAT_UPDATES.map((type) => [type, SeatUpdate])),
  'tournament-changed': TournamentUpdate,
  chat: ChatUpdate,
});

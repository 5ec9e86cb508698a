import { ApiProperty } from '@nestjs/swagger';
import { UserDto } from '../accounts/accounts.dto.js';
import { TokenDto } from '../accounts/tokens.dto.js';
import { GameNotes, GameReadMark, MessageDto } from '../chat/chat.dto.js';
import { Vacation } from '../clocks/clocks.dto.js';
import { type EventDto, GAME_EVENT, GameDto, RecordDto } from '../games/index.js';
import { ActionOnMe } from '../moderation/log/host-log.dto.js';
import { SentReport } from '../moderation/reports/reports.dto.js';
import { ExportedNotifications } from '../notifications/notification-data.dto.js';
import { TournamentDto } from '../tournaments/tournament.dto.js';

class ExportedAccount extends UserDto {
  @ApiProperty({ format: 'date-time' })
  createdAt!: string;
}

export class ExportedGame {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({
    type: GameDto,
    nullable: true,
    description: '`null` if a later release stored it.',
  })
  game!: GameDto | null;

  @ApiProperty({ type: 'array', items: GAME_EVENT, description: 'As I may see them.' })
  events!: EventDto[];

  @ApiProperty({ type: RecordDto, nullable: true, description: 'Once the game is finished.' })
  record!: RecordDto | null;
}

export class ExportedInvitation {
  @ApiProperty({ format: 'uuid' })
  gameId!: string;

  @ApiProperty()
  from!: UserDto;

  @ApiProperty()
  declined!: boolean;

  @ApiProperty({ type: String, nullable: true, description: 'Why I declined, if I said.' })
  reason!: string | null;
}

export class PersonalData {
  @ApiProperty({ format: 'date-time' })
  exportedAt!: string;

  @ApiProperty()
  account!: ExportedAccount;

  @ApiProperty()
  vacation!: Vacation;

  @ApiProperty()
  notifications!: ExportedNotifications;

  @ApiProperty({ type: [UserDto] })
  blocks!: UserDto[];

  @ApiProperty({ type: [ExportedInvitation], description: 'Those sent to me.' })
  invitations!: ExportedInvitation[];

  @ApiProperty({ type: [MessageDto], description: 'My own messages.' })
  chat!: MessageDto[];

  @ApiProperty({ type: [GameNotes] })
  notes!: GameNotes[];

  @ApiProperty({ type: [GameReadMark], description: "How far I have read each table's chat." })
  readMarks!: GameReadMark[];

  @ApiProperty({
    type: [TokenDto],
    description: 'My devices, apps and personal tokens, without their secrets.',
  })
  tokens!: TokenDto[];

  @ApiProperty({ type: [TournamentDto], description: 'Those that I organise, or have entered.' })
  tournaments!: TournamentDto[];

  @ApiProperty({ type: [SentReport], description: 'Those that I sent.' })
  reports!: SentReport[];

  @ApiProperty({ type: [ActionOnMe] })
  hostActions!: ActionOnMe[];

  @ApiProperty({ type: [ExportedGame], description: 'Oldest first.' })
  games!: ExportedGame[];
}

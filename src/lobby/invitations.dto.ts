import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { UserDto } from '../accounts/accounts.dto.js';
import { Name } from '../accounts/names.js';
import { GameDto, STATUS, type Status } from '../games/index.js';
import { Line } from '../platform/http/fields.js';

export class NewInvitation {
  @Name()
  name!: string;
}

@ApiSchema({ name: 'Invitation', description: 'To accept, join the game: no code is needed.' })
export class InvitationDto {
  @ApiProperty()
  from!: UserDto;

  @ApiProperty()
  game!: GameDto;
}

@ApiSchema({ description: 'Someone who is invited to a table, and has not sat down.' })
export class Guest {
  @ApiProperty()
  user!: UserDto;

  @ApiProperty()
  declined!: boolean;

  @ApiProperty({
    type: String,
    nullable: true,
    description: 'Why they declined, if they said. Plain text.',
  })
  reason!: string | null;
}

export class Declining {
  @Line({
    max: 200,
    optional: true,
    example: 'I play only with two.',
    description: 'Those at the table are shown this.',
  })
  reason?: string;
}

@ApiSchema({ description: 'What an invite link leads to.' })
export class InvitePreview {
  @ApiProperty({
    type: String,
    nullable: true,
    description: "The table's creator. `null` for a deleted user.",
  })
  from!: string | null;

  @ApiProperty(STATUS)
  status!: Status;

  @ApiProperty({ type: 'integer' })
  size!: number;

  @ApiProperty({ type: 'integer' })
  freeSeats!: number;

  @ApiProperty({ type: 'integer', nullable: true, description: '`null` is no clock.' })
  turnSeconds!: number | null;
}

import { ApiProperty } from '@nestjs/swagger';
import { UserDto } from '../../accounts/accounts.dto.js';
import { NameOrId } from '../../accounts/names.js';
import { PageQuery } from '../../platform/http/pages.js';

class SizeFigures {
  @ApiProperty({ type: 'integer', description: 'The number of seats.' })
  size!: number;

  @ApiProperty({ type: 'integer' })
  games!: number;

  @ApiProperty({ type: 'integer' })
  wins!: number;

  @ApiProperty({
    type: 'integer',
    description: 'The games that ran to the last card. Only they count for the means.',
  })
  playedOut!: number;

  @ApiProperty({ type: Number, nullable: true })
  meanScore!: number | null;

  @ApiProperty({ type: Number, nullable: true })
  meanPenalties!: number | null;
}

export class Figures {
  @ApiProperty({ type: 'integer' })
  games!: number;

  @ApiProperty({ type: 'integer', description: 'First places, shared ones included.' })
  wins!: number;

  @ApiProperty({ type: 'integer', description: 'The turns that came to the player.' })
  turns!: number;

  @ApiProperty({ type: 'integer', description: 'The turns on which their time ran out.' })
  misses!: number;

  @ApiProperty({ type: Number, nullable: true, description: 'Misses a turn, from 0 to 1.' })
  missRate!: number | null;

  @ApiProperty({ type: [SizeFigures] })
  bySize!: SizeFigures[];
}

export class PlayerFigures {
  @ApiProperty()
  user!: UserDto;

  @ApiProperty({
    type: 'integer',
    description:
      'Games that were aborted because the player left before their first turn. They are in no other figure.',
  })
  calledOff!: number;

  @ApiProperty({ description: "Games dealt without the server's bots." })
  withoutBots!: Figures;

  @ApiProperty({ description: "Games dealt with at least one of the server's bots." })
  withBots!: Figures;
}

class Meetings {
  @ApiProperty({ type: 'integer', description: 'Games in which the player placed higher.' })
  ahead!: number;

  @ApiProperty({ type: 'integer' })
  level!: number;

  @ApiProperty({ type: 'integer' })
  behind!: number;
}

export class HeadToHead {
  @ApiProperty()
  opponent!: UserDto;

  @ApiProperty()
  withoutBots!: Meetings;

  @ApiProperty()
  withBots!: Meetings;
}

export class OpponentsQuery extends PageQuery {
  @NameOrId({ optional: true, description: 'Only this opponent: a name or an id.' })
  opponent?: string;
}

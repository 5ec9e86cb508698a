import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Name, NameOrId } from '../../accounts/names.js';
import { GameDto } from '../shapes/game.dto.js';

export class NewInvitation {
  @Name()
  name!: string;
}

export class ByUser {
  @NameOrId()
  user!: string;
}

export class Person {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ example: 'ada' })
  name!: string;
}

@ApiSchema({ name: 'Invitation', description: 'To accept, join the game: no code is needed.' })
export class InvitationDto {
  @ApiProperty()
  from!: Person;

  @ApiProperty()
  game!: GameDto;
}

import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { UserDto } from '../../accounts/accounts.dto.js';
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

@ApiSchema({ name: 'Invitation', description: 'To accept, join the game: no code is needed.' })
export class InvitationDto {
  @ApiProperty()
  from!: UserDto;

  @ApiProperty()
  game!: GameDto;
}

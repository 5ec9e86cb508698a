import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { UserDto } from '../accounts/accounts.dto.js';
import { Name } from '../accounts/names.js';
import { GameDto } from '../games/index.js';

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

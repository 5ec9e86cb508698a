import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { UserOrFormer } from '../../accounts/accounts.dto.js';
import { choices } from '../../platform/http/fields.js';
import { HOST_ACTIONS, type HostActionKind } from './host-action.entity.js';

@ApiSchema({ description: 'Something that a host did to my account.' })
export class ActionOnMe {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ format: 'date-time' })
  at!: string;

  @ApiProperty(choices('HostAction', HOST_ACTIONS))
  action!: HostActionKind;

  @ApiProperty({ type: String, nullable: true, description: 'Such as a reason, or a former name.' })
  detail!: string | null;
}

@ApiSchema({ description: "One line of the hosts' log." })
export class LogEntry extends ActionOnMe {
  @ApiProperty({
    type: UserOrFormer,
    nullable: true,
    description: "`null` for a command on the server's machine.",
  })
  host!: UserOrFormer | null;

  @ApiProperty({ type: UserOrFormer, nullable: true, description: 'Whom it was done to.' })
  user!: UserOrFormer | null;
}

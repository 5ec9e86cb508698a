import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { MessageDto } from '../chat/chat.dto.js';
import { choices, Text, WholeNumber } from '../platform/http/fields.js';
import { unionOf } from '../platform/http/unions.js';

export class TicketQuery {
  @Text({
    max: 200,
    optional: true,
    description: 'From `createStreamTicket`, in place of a token.',
  })
  ticket?: string;
}

export class GameStreamQuery extends TicketQuery {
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
  'your-turn',
  'turn-over',
  'game-over',
  'invited',
  'invitation-gone',
] as const;

@ApiSchema({
  description: '`your-turn` may come again for the same turn, as when its deadline moves.',
})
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

export type Update = StateUpdate | GameUpdate | ChatUpdate;

export const UPDATE = unionOf('Update', {
  state: StateUpdate,
  ...Object.fromEntries(GAME_UPDATES.map((type) => [type, GameUpdate])),
  chat: ChatUpdate,
});

import { Body, Controller, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../../accounts/caller.js';
import { ById } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { GameDto } from '../shapes/game.dto.js';
import { Joining, NewGame } from './lobby.dto.js';
import { Lobby } from './lobby.js';

@ApiTags('Tables')
@Controller('v1/games')
export class LobbyController {
  constructor(private readonly lobby: Lobby) {}

  @Post()
  @Route('Open a table and sit down', { body: NewGame, answer: GameDto, status: 201 })
  createGame(@Me() me: Caller, @Body() body: NewGame): Promise<GameDto> {
    return this.lobby.create(me, body);
  }

  @Post(':id/join')
  @Route('Sit down at a table', {
    description: 'Taking the last seat deals. Joining again changes nothing.',
    body: Joining,
    bodyIsOptional: true,
    answer: GameDto,
    problems: ['not-found', 'game-full'],
  })
  joinGame(@Param() { id }: ById, @Me() me: Caller, @Body() body: Joining): Promise<GameDto> {
    return this.lobby.join(id, me, body);
  }
}

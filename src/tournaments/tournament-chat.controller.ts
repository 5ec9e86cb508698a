import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import { ChatQuery, MessageDto, NewMessage } from '../chat/chat.dto.js';
import { ChatService } from '../chat/chat.service.js';
import type { Room } from '../chat/message.entity.js';
import { ById, type Page, PageOf } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../platform/idempotency/attempt.js';
import { Problem } from '../platform/problems/problem.js';
import { TournamentsService } from './tournaments.service.js';

const problems = ['not-found', 'not-an-entrant'] as const;

@ApiTags('Tournaments')
@Controller('v1/tournaments/:id/chat')
export class TournamentChatController {
  constructor(
    private readonly tournaments: TournamentsService,
    private readonly chat: ChatService,
  ) {}

  @Get()
  @Route("Read my tournament's chat", {
    needs: ['read'],
    description: 'Oldest first.',
    answer: PageOf('Message', MessageDto),
    problems,
  })
  async listTournamentMessages(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Query() query: ChatQuery,
  ): Promise<Page<MessageDto>> {
    return this.chat.page(await this.roomOf(id, me, 'read'), me.id, query);
  }

  @Post()
  @Route('Say something to my tournament', {
    needs: ['play'],
    idempotent: true,
    body: NewMessage,
    answer: MessageDto,
    status: 201,
    problems: [...problems, 'muted'],
  })
  async postTournamentMessage(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() { text }: NewMessage,
    @ThisAttempt() attempt: Attempt,
  ): Promise<MessageDto> {
    return this.chat.say(await this.roomOf(id, me, 'write'), me, text, attempt);
  }

  private async roomOf(id: string, me: Caller, use: 'read' | 'write'): Promise<Room> {
    const { isMine, visibility, invite } = await this.tournaments.loadFor(id, me);
    // Only a host's removal leaves a private tournament without a code.
    if (use === 'write' && visibility === 'private' && invite === null)
      throw new Problem('not-found', 'A host has removed this tournament, and its chat with it.');
    if (isMine) return { tournamentId: id };
    throw new Problem(
      'not-an-entrant',
      "A tournament's chat is for its organiser and its entrants.",
    );
  }
}

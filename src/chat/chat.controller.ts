import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import { ById, type Page, PageOf } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../platform/idempotency/attempt.js';
import { ChatQuery, MessageDto, NewMessage, NotesChange, NotesDto } from './chat.dto.js';
import { ChatService } from './chat.service.js';
import { NotesService } from './notes.service.js';

const problems = ['not-found', 'not-a-player'] as const;

@ApiTags('Chat and notes')
@Controller('v1/games/:id')
export class ChatController {
  constructor(
    private readonly chat: ChatService,
    private readonly notes: NotesService,
  ) {}

  @Get('chat')
  @Route("Read my table's chat", {
    needs: ['read'],
    description: 'Oldest first, without those whom I have blocked.',
    answer: PageOf('Message', MessageDto),
    problems,
  })
  listMessages(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Query() query: ChatQuery,
  ): Promise<Page<MessageDto>> {
    return this.chat.list(id, me, query);
  }

  @Post('chat')
  @Route('Say something to my table', {
    needs: ['play'],
    idempotent: true,
    body: NewMessage,
    answer: MessageDto,
    status: 201,
    problems: [...problems, 'muted', 'too-many-requests'],
  })
  postMessage(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() { text }: NewMessage,
    @ThisAttempt() attempt: Attempt,
  ): Promise<MessageDto> {
    return this.chat.post(id, me, text, attempt);
  }

  @Get('notes')
  @Route('Read my private notes on a game', { needs: ['read'], answer: NotesDto, problems })
  getNotes(@Param() { id }: ById, @Me() me: Caller): Promise<NotesDto> {
    return this.notes.read(id, me);
  }

  @Put('notes')
  @Route('Replace my private notes on a game', {
    needs: ['play'],
    description: 'An empty text removes them.',
    body: NotesChange,
    answer: NotesDto,
    problems: [...problems, 'notes-changed'],
  })
  putNotes(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() change: NotesChange,
  ): Promise<NotesDto> {
    return this.notes.write(id, me, change);
  }
}

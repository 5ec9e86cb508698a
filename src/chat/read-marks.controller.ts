import { Body, Controller, Get, Param, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import { ById, type Page, PageOf, PageQuery } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { ReadMarkDto, UnreadChat } from './chat.dto.js';
import { ReadMarksService } from './read-marks.service.js';

@ApiTags('Chat and notes')
@Controller('v1')
export class ReadMarksController {
  constructor(private readonly marks: ReadMarksService) {}

  @Get('me/unread')
  @Route('List my tables that have unread chat, newest first', {
    heavy: true,
    needs: ['read'],
    answer: PageOf('UnreadChat', UnreadChat),
  })
  listUnreadChat(@Me() me: Caller, @Query() query: PageQuery): Promise<Page<UnreadChat>> {
    return this.marks.unread(me, query);
  }

  @Put('games/:id/chat/read')
  @Route("Mark my table's chat as read, up to a message", {
    needs: ['play'],
    description: 'What was marked as read before stays so.',
    body: ReadMarkDto,
    problems: ['not-found', 'not-a-player'],
  })
  markChatRead(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() { messageId }: ReadMarkDto,
  ): Promise<void> {
    return this.marks.advance(id, me, messageId);
  }
}

import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import { AT_OPEN_TABLE } from '../games/index.js';
import { ById, type Page, PageOf, PageQuery } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { InvitationDto, NewInvitation } from './invitations.dto.js';
import { InvitationsService } from './invitations.service.js';

@ApiTags('Invitations')
@Controller('v1')
export class InvitationsController {
  constructor(private readonly invitations: InvitationsService) {}

  @Post('games/:id/invitations')
  @Route('Invite a user to my open table', {
    needs: ['play'],
    description: 'Inviting the same user again sends nothing.',
    body: NewInvitation,
    problems: [...AT_OPEN_TABLE, 'not-admitted', 'too-many-requests'],
  })
  inviteUser(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() { name }: NewInvitation,
  ): Promise<void> {
    return this.invitations.invite(id, me, name);
  }

  @Get('me/invitations')
  @Route('List my invitations', {
    heavy: true,
    needs: ['read'],
    answer: PageOf('Invitation', InvitationDto),
  })
  listInvitations(@Me() me: Caller, @Query() query: PageQuery): Promise<Page<InvitationDto>> {
    return this.invitations.list(me, query);
  }

  @Post('games/:id/decline')
  @Route('Decline an invitation', { needs: ['play'], problems: ['not-found'] })
  declineInvitation(@Param() { id }: ById, @Me() me: Caller): Promise<void> {
    return this.invitations.decline(id, me);
  }
}

import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import { AT_OPEN_TABLE, ByPlayer } from '../games/index.js';
import { ById, type Page, PageOf, PageQuery } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import {
  Declining,
  Guest,
  InvitationDto,
  InvitePreview,
  NewInvitation,
} from './invitations.dto.js';
import { InvitationsService } from './invitations.service.js';
import { Joining } from './lobby.dto.js';

@ApiTags('Invitations')
@Controller('v1')
export class InvitationsController {
  constructor(private readonly invitations: InvitationsService) {}

  @Post('games/:id/invitations')
  @Route('Invite a user to my open table', {
    needs: ['play'],
    description:
      "Inviting the same user again sends nothing. The creator's invitation keeps a seat until it is answered, and lets a removed player back in.",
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

  @Delete('games/:id/invitations/:player')
  @Route('Take an invitation to my open table back', {
    needs: ['play'],
    problems: [...AT_OPEN_TABLE, 'not-the-creator'],
  })
  takeBackInvitation(@Param() { id, player }: ByPlayer, @Me() me: Caller): Promise<void> {
    return this.invitations.takeBack(id, me, player);
  }

  @Get('games/:id/invitations')
  @Route('List who is invited to my open table', {
    needs: ['read'],
    answer: PageOf('Guest', Guest),
    problems: ['not-found', 'not-a-player'],
  })
  listGuests(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Query() query: PageQuery,
  ): Promise<Page<Guest>> {
    return this.invitations.guests(id, me, query);
  }

  @Post('games/:id/invite-preview')
  @Route('See what an invite code is for, without sitting down', {
    open: true,
    needs: ['read'],
    body: Joining,
    answer: InvitePreview,
    problems: ['not-found'],
  })
  previewInvite(@Param() { id }: ById, @Body() { invite }: Joining): Promise<InvitePreview> {
    return this.invitations.preview(id, invite ?? '');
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
  @Route('Decline an invitation', {
    needs: ['play'],
    body: Declining,
    bodyIsOptional: true,
    problems: ['not-found', 'muted'],
  })
  declineInvitation(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() body: Declining,
  ): Promise<void> {
    return this.invitations.decline(id, me, body);
  }
}

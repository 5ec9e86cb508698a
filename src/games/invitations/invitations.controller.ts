import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { UserDto } from '../../accounts/accounts.dto.js';
import { type Caller, Me } from '../../accounts/caller.js';
import { ById, type Page, PageOf, PageQuery } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { AT_OPEN_TABLE } from '../store/table.js';
import { Blocks } from './blocks.js';
import { ByUser, InvitationDto, NewInvitation } from './invitations.dto.js';
import { Invitations } from './invitations.js';

@ApiTags('Invitations')
@Controller('v1')
export class InvitationsController {
  constructor(
    private readonly invitations: Invitations,
    private readonly blocks: Blocks,
  ) {}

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
  @Route('List my invitations', { needs: ['read'], answer: PageOf('Invitation', InvitationDto) })
  listInvitations(@Me() me: Caller, @Query() query: PageQuery): Promise<Page<InvitationDto>> {
    return this.invitations.list(me, query);
  }

  @Post('games/:id/decline')
  @Route('Decline an invitation', { needs: ['play'], problems: ['not-found'] })
  declineInvitation(@Param() { id }: ById, @Me() me: Caller): Promise<void> {
    return this.invitations.decline(id, me);
  }

  @Get('me/blocks')
  @Route('List the users that I have blocked', { answer: PageOf('User', UserDto) })
  listBlocks(@Me() me: Caller, @Query() query: PageQuery): Promise<Page<UserDto>> {
    return this.blocks.list(me, query);
  }

  @Put('me/blocks/:user')
  @Route('Block a user', {
    description: 'Their invitations no longer reach me, and they cannot join tables that I open.',
    problems: ['not-found'],
  })
  blockUser(@Param() { user }: ByUser, @Me() me: Caller): Promise<void> {
    return this.blocks.block(me, user);
  }

  @Delete('me/blocks/:user')
  @Route('Unblock a user', { problems: ['not-found'] })
  unblockUser(@Param() { user }: ByUser, @Me() me: Caller): Promise<void> {
    return this.blocks.unblock(me, user);
  }
}

import { Body, Controller, Delete, Get, Ip, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ByUser, PasswordConfirmation } from '../../accounts/accounts.dto.js';
import { type Caller, Me } from '../../accounts/caller.js';
import { WITH_MY_PASSWORD } from '../../accounts/credentials.service.js';
import { ById, type Page, PageOf, PageQuery } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../../platform/idempotency/attempt.js';
import { FOR_HOSTS } from '../for-hosts.js';
import { NewSiteInvitation, PasswordLinkDto, SiteInvitationDto } from './links.dto.js';
import { PasswordLinksService } from './password-links.service.js';
import { SiteInvitationsService } from './site-invitations.service.js';

@ApiTags('Hosts')
@Controller('v1/admin')
export class HostLinksController {
  constructor(
    private readonly invitations: SiteInvitationsService,
    private readonly passwordLinks: PasswordLinksService,
  ) {}

  @Post('invitations')
  @Route('Make a link by which people can sign up', {
    ...FOR_HOSTS,
    description: 'It works even where sign-up is closed.',
    idempotent: true,
    body: NewSiteInvitation,
    answer: SiteInvitationDto,
    status: 201,
    problems: ['not-found'],
  })
  createSiteInvitation(
    @Me() me: Caller,
    @Body() body: NewSiteInvitation,
    @ThisAttempt() attempt: Attempt,
  ): Promise<SiteInvitationDto> {
    return this.invitations.create(me, body, attempt);
  }

  @Get('invitations')
  @Route('List the links for signing up, newest first', {
    ...FOR_HOSTS,
    answer: PageOf('SiteInvitation', SiteInvitationDto),
  })
  listSiteInvitations(@Query() query: PageQuery): Promise<Page<SiteInvitationDto>> {
    return this.invitations.list(query);
  }

  @Delete('invitations/:id')
  @Route('Revoke a link for signing up', { ...FOR_HOSTS, problems: ['not-found'] })
  revokeSiteInvitation(@Param() { id }: ById, @Me() me: Caller): Promise<void> {
    return this.invitations.revoke(me, id);
  }

  @Post('users/:user/password-link')
  @Route('Make a link by which a user can choose a new password', {
    ...FOR_HOSTS,
    heavy: true,
    description:
      'It takes my own password. It is only for a user with no confirmed address who has never been a host, and works once, for a day.',
    body: PasswordConfirmation,
    answer: PasswordLinkDto,
    status: 201,
    problems: ['not-found', 'no-password-link', ...WITH_MY_PASSWORD],
  })
  createPasswordLink(
    @Param() { user }: ByUser,
    @Me() me: Caller,
    @Body() { password }: PasswordConfirmation,
    @Ip() ip: string,
  ): Promise<PasswordLinkDto> {
    return this.passwordLinks.create(me, user, password, ip);
  }
}

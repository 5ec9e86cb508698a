import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { UserDto } from '../../accounts/accounts.dto.js';
import { Joining } from '../../lobby/lobby.dto.js';
import { MailToken, Reset } from '../../notifications/mail/mail.dto.js';
import { Route } from '../../platform/http/route.js';
import { PasswordLinksService } from './password-links.service.js';
import { SiteInvitationsService } from './site-invitations.service.js';

const FOR_ITS_HOLDER = { open: true, needs: [], problems: ['dead-link'] } as const;

@ApiTags('Site')
@Controller('v1/site')
export class LinkUseController {
  constructor(
    private readonly invitations: SiteInvitationsService,
    private readonly passwordLinks: PasswordLinksService,
  ) {}

  @Post('invitation/check')
  @Route("Check that a host's invitation still admits someone", {
    ...FOR_ITS_HOLDER,
    body: Joining,
  })
  checkSiteInvitation(@Body() { invite }: Joining): Promise<void> {
    return this.invitations.check(invite ?? '');
  }

  @Post('password-link/check')
  @Route("See whose password a host's link would replace", {
    ...FOR_ITS_HOLDER,
    body: MailToken,
    answer: UserDto,
  })
  async checkPasswordLink(@Body() { token }: MailToken): Promise<UserDto> {
    const { userId: id, name } = await this.passwordLinks.ownerOf(token);
    return { id, name };
  }

  @Post('password-link/use')
  @Route("Choose a new password by a host's link", {
    ...FOR_ITS_HOLDER,
    heavy: true,
    description: 'Revokes every token.',
    body: Reset,
  })
  usePasswordLink(@Body() { token, password }: Reset): Promise<void> {
    return this.passwordLinks.use(token, password);
  }
}

import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { type Caller, Me } from '../../accounts/caller.js';
import { FOR_HOSTS } from '../../moderation/for-hosts.js';
import { ResetRequest } from '../../notifications/mail/mail.dto.js';
import { Route } from '../../platform/http/route.js';
import { SiteStatus, TestMailOutcome } from './status.dto.js';
import { StatusService } from './status.service.js';

@ApiTags('Hosts')
@Controller('v1/admin')
export class StatusController {
  constructor(private readonly status: StatusService) {}

  @Get('status')
  @Route('See whether the site is well', { ...FOR_HOSTS, heavy: true, answer: SiteStatus })
  getSiteStatus(@Req() request: FastifyRequest): Promise<SiteStatus> {
    return this.status.read(request);
  }

  @Post('test-mail')
  @Route('Send a test mail', {
    ...FOR_HOSTS,
    heavy: true,
    body: ResetRequest,
    answer: TestMailOutcome,
    problems: ['mail-off'],
  })
  sendTestMail(@Me() me: Caller, @Body() { address }: ResetRequest): Promise<TestMailOutcome> {
    return this.status.sendTestMail(me, address);
  }
}

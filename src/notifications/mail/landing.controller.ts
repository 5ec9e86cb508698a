import {
  applyDecorators,
  Body,
  Controller,
  Get,
  HttpCode,
  Param,
  Post,
  Res,
  SetMetadata,
  UseFilters,
} from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { AcceptsForm } from '../../platform/http/json-body.js';
import { ROUTE } from '../../platform/http/route.js';
import { Addresses } from './addresses.js';
import { ProblemPage, sendPage } from './landing-page.js';
import { MailToken, ResetForm } from './mail.dto.js';
import { PasswordResets } from './password-resets.js';

function Page(): MethodDecorator {
  return applyDecorators(
    SetMetadata(ROUTE, { open: true, needs: [] }),
    HttpCode(200),
    AcceptsForm(),
  );
}

/** Where the links in mails lead. Scanners follow links, so only a POST changes anything. */
@ApiExcludeController()
@UseFilters(ProblemPage)
@Controller('mail')
export class LandingController {
  constructor(
    private readonly addresses: Addresses,
    private readonly resets: PasswordResets,
  ) {}

  @Get('verify/:token')
  @Page()
  askToVerify(@Res() reply: FastifyReply): void {
    sendPage(reply, 'Get notices at this address?', '<button>Confirm my address</button>');
  }

  @Post('verify/:token')
  @Page()
  async verify(@Param() { token }: MailToken, @Res() reply: FastifyReply): Promise<void> {
    await this.addresses.verify(token);
    sendPage(reply, 'Your address is confirmed.');
  }

  @Get('unsubscribe/:token')
  @Page()
  askToUnsubscribe(@Res() reply: FastifyReply): void {
    sendPage(reply, 'Stop all notices to this address?', '<button>Unsubscribe</button>');
  }

  /** Also what a mail program calls for one-click unsubscribe (RFC 8058). */
  @Post('unsubscribe/:token')
  @Page()
  async unsubscribe(@Param() { token }: MailToken, @Res() reply: FastifyReply): Promise<void> {
    await this.addresses.unsubscribe(token);
    sendPage(reply, 'You will get no more notices by mail.');
  }

  @Get('reset/:token')
  @Page()
  askForPassword(@Res() reply: FastifyReply): void {
    sendPage(
      reply,
      'Choose a password of 8 characters or more.',
      `<label>New password
<input name="password" type="password" autocomplete="new-password" minlength="8" required></label>
<button>Set my password</button>`,
    );
  }

  @Post('reset/:token')
  @Page()
  async reset(
    @Param() { token }: MailToken,
    @Body() { password }: ResetForm,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await this.resets.complete(token, password);
    sendPage(reply, 'Your password is changed, and you are signed out everywhere.');
  }
}

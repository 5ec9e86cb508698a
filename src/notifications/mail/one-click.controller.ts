import { Controller, HttpCode, Param, Post, SetMetadata } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { IgnoresBody } from '../../platform/http/json-body.js';
import { ROUTE } from '../../platform/http/route.js';
import { AddressesService } from './addresses.service.js';
import { MailToken } from './mail.dto.js';

/** What a mail program's unsubscribe button calls (RFC 8058). A person gets a page at this URL. */
@ApiExcludeController()
@Controller('mail')
export class OneClickController {
  constructor(private readonly addresses: AddressesService) {}

  @Post('unsubscribe/:token')
  @SetMetadata(ROUTE, { open: true, needs: [] })
  @HttpCode(200)
  @IgnoresBody()
  unsubscribe(@Param() { token }: MailToken): Promise<void> {
    return this.addresses.unsubscribe(token);
  }
}

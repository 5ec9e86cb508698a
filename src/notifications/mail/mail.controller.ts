import { Body, Controller, Delete, Get, Ip, Patch, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PasswordConfirmation, UserDto } from '../../accounts/accounts.dto.js';
import { type Caller, Me } from '../../accounts/caller.js';
import { WITH_MY_PASSWORD } from '../../accounts/credentials.service.js';
import { Route } from '../../platform/http/route.js';
import { KindsChoice } from '../channels/channels.dto.js';
import { AddressesService } from './addresses.service.js';
import { MailLinksService } from './mail-links.service.js';
import { AddressDto, MailToken, NewAddress, Reset, ResetRequest } from './mail.dto.js';
import { PasswordResetsService } from './password-resets.service.js';

@ApiTags('Mail')
@Controller('v1')
export class MailController {
  constructor(
    private readonly addresses: AddressesService,
    private readonly resets: PasswordResetsService,
    private readonly links: MailLinksService,
  ) {}

  @Get('me/address')
  @Route('Read my address', { answer: AddressDto, problems: ['not-found'] })
  getAddress(@Me() me: Caller): Promise<AddressDto> {
    return this.addresses.read(me);
  }

  @Put('me/address')
  @Route('Set or change my address', {
    heavy: true,
    description:
      'Mails a link that verifies it. The same address again mails another. A verified address stays in use until the new one is verified; setting it again gives the new one up.',
    body: NewAddress,
    answer: AddressDto,
    problems: ['mail-off', ...WITH_MY_PASSWORD],
  })
  setAddress(@Me() me: Caller, @Body() body: NewAddress, @Ip() ip: string): Promise<AddressDto> {
    return this.addresses.set(me, body, ip);
  }

  @Patch('me/address')
  @Route('Choose my kinds of notice by mail', {
    body: KindsChoice,
    answer: AddressDto,
    problems: ['not-found'],
  })
  chooseMailKinds(@Me() me: Caller, @Body() body: KindsChoice): Promise<AddressDto> {
    return this.addresses.choose(me, body);
  }

  @Delete('me/address')
  @Route('Remove my address', {
    description: 'Removes both the one in use and one that is not verified yet.',
    heavy: true,
    body: PasswordConfirmation,
    problems: ['not-found', ...WITH_MY_PASSWORD],
  })
  removeAddress(
    @Me() me: Caller,
    @Body() { password }: PasswordConfirmation,
    @Ip() ip: string,
  ): Promise<void> {
    return this.addresses.remove(me, password, ip);
  }

  @Post('mail/verify')
  @Route('Verify an address', { open: true, needs: [], body: MailToken, problems: ['dead-link'] })
  verifyAddress(@Body() { token }: MailToken): Promise<void> {
    return this.addresses.verify(token);
  }

  @Post('mail/unsubscribe')
  @Route('Stop all notices to an address', {
    open: true,
    needs: [],
    body: MailToken,
    problems: ['dead-link'],
  })
  unsubscribe(@Body() { token }: MailToken): Promise<void> {
    return this.addresses.unsubscribe(token);
  }

  @Post('password-resets')
  @Route('Ask for a link that resets my password', {
    description: 'The answer is the same whether or not anyone has verified the address.',
    open: true,
    needs: [],
    body: ResetRequest,
    problems: ['mail-off', 'too-many-requests'],
  })
  requestPasswordReset(@Body() { address }: ResetRequest, @Ip() ip: string): Promise<void> {
    return this.resets.request(address, ip);
  }

  @Post('mail/reset/check')
  @Route('See whose password a link from a mail would reset', {
    open: true,
    needs: [],
    body: MailToken,
    answer: UserDto,
    problems: ['dead-link'],
  })
  checkResetLink(@Body() { token }: MailToken): Promise<UserDto> {
    return this.links.ownerOf('reset', token);
  }

  @Post('mail/reset')
  @Route('Reset my password', {
    heavy: true,
    description: 'Revokes every token.',
    open: true,
    needs: [],
    body: Reset,
    problems: ['dead-link'],
  })
  resetPassword(@Body() { token, password }: Reset): Promise<void> {
    return this.resets.complete(token, password);
  }
}

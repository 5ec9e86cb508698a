import { Body, Controller, Delete, Get, Ip, Patch, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Page, PageOf } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import {
  Account,
  AccountChange,
  PasswordChange,
  Session,
  SignIn,
  UserDto,
  UsersQuery,
} from './accounts.dto.js';
import { AccountsService } from './accounts.service.js';
import { type Caller, Me } from './caller.js';
import { CredentialsService, WITH_MY_PASSWORD } from './credentials.service.js';
import { TokensService } from './tokens.service.js';

@ApiTags('Accounts')
@Controller('v1')
export class AccountsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly credentials: CredentialsService,
    private readonly tokens: TokensService,
  ) {}

  @Post('tokens')
  @Route('Sign in', {
    heavy: true,
    open: true,
    needs: [],
    body: SignIn,
    answer: Session,
    status: 201,
    problems: ['suspended', 'too-many-requests'],
  })
  signIn(@Body() body: SignIn, @Ip() address: string): Promise<Session> {
    return this.accounts.signIn(body, address);
  }

  @Delete('tokens/current')
  @Route('Sign out', { description: 'Revokes the token that this request carries.', needs: [] })
  signOut(@Me() me: Caller): Promise<void> {
    return this.tokens.revoke(me, me.tokenId);
  }

  @Get('users')
  @Route('Find users by part of a name', {
    heavy: true,
    needs: ['read'],
    answer: PageOf('User', UserDto),
  })
  findUsers(@Query() query: UsersQuery): Promise<Page<UserDto>> {
    return this.accounts.search(query);
  }

  @Get('me')
  @Route('Read my account', { needs: [], answer: Account })
  getMe(@Me() { id, name, isBot, isHost, muted }: Caller): Account {
    return { id, name, isBot, isHost, muted };
  }

  @Patch('me')
  @Route('Change my name, or mark my account as a bot', {
    description: 'Past games and chat show the new name, and the old one is free at once.',
    body: AccountChange,
    answer: Account,
    problems: ['name-taken', 'muted', 'too-many-requests'],
  })
  changeAccount(@Me() me: Caller, @Body() body: AccountChange): Promise<Account> {
    return this.accounts.change(me, body);
  }

  @Put('me/password')
  @Route('Change my password', {
    heavy: true,
    description: 'Revokes all my tokens, this one too, and answers with a new one.',
    body: PasswordChange,
    answer: Session,
    problems: WITH_MY_PASSWORD,
  })
  changePassword(
    @Me() me: Caller,
    @Body() body: PasswordChange,
    @Ip() address: string,
  ): Promise<Session> {
    return this.credentials.changePassword(me, body, address);
  }
}

import { Body, Controller, Delete, Get, Ip, Patch, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../platform/http/route.js';
import { NameChange, PasswordChange, Session, SignIn, SignUp, UserDto } from './accounts.dto.js';
import { Accounts } from './accounts.js';
import { type Caller, Me } from './caller.js';
import { Credentials, WITH_MY_PASSWORD } from './credentials.js';
import { Tokens } from './tokens.js';

@ApiTags('Accounts')
@Controller('v1')
export class AccountsController {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly tokens: Tokens,
  ) {}

  @Post('users')
  @Route('Sign up', {
    open: true,
    body: SignUp,
    answer: Session,
    status: 201,
    problems: ['name-taken'],
  })
  signUp(@Body() body: SignUp): Promise<Session> {
    return this.accounts.signUp(body);
  }

  @Post('tokens')
  @Route('Sign in', {
    open: true,
    body: SignIn,
    answer: Session,
    status: 201,
    problems: ['too-many-requests'],
  })
  signIn(@Body() body: SignIn, @Ip() address: string): Promise<Session> {
    return this.accounts.signIn(body, address);
  }

  @Delete('tokens/current')
  @Route('Sign out', { description: 'Revokes the token that this request carries.' })
  signOut(@Me() me: Caller): Promise<void> {
    return this.tokens.revoke(me.tokenId);
  }

  @Get('me')
  @Route('Read my account', { answer: UserDto })
  getMe(@Me() me: Caller): UserDto {
    return { id: me.id, name: me.name };
  }

  @Patch('me')
  @Route('Change my name', {
    description: 'Past games and chat show the new name, and the old one is free at once.',
    body: NameChange,
    answer: UserDto,
    problems: ['name-taken', 'too-many-requests'],
  })
  changeName(@Me() me: Caller, @Body() { name }: NameChange): Promise<UserDto> {
    return this.accounts.rename(me, name);
  }

  @Put('me/password')
  @Route('Change my password', {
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

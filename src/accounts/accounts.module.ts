import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsController } from './accounts.controller.js';
import { Accounts } from './accounts.js';
import { Credentials } from './credentials.js';
import { PasswordCheck } from './password-check.js';
import { PersonalTokens } from './personal-tokens.js';
import { StreamTickets } from './stream-tickets.js';
import { Token } from './token.entity.js';
import { TokenGuard } from './token.guard.js';
import { TokensController } from './tokens.controller.js';
import { Tokens } from './tokens.js';
import { User } from './user.entity.js';

@Module({
  imports: [TypeOrmModule.forFeature([User, Token])],
  controllers: [AccountsController, TokensController],
  providers: [
    Accounts,
    Credentials,
    PasswordCheck,
    Tokens,
    PersonalTokens,
    StreamTickets,
    { provide: APP_GUARD, useClass: TokenGuard },
  ],
  exports: [Accounts, Credentials, Tokens],
})
export class AccountsModule {}

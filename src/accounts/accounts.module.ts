import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsController } from './accounts.controller.js';
import { Accounts } from './accounts.js';
import { Credentials } from './credentials.js';
import { PasswordCheck } from './password-check.js';
import { Token } from './token.entity.js';
import { TokenGuard } from './token.guard.js';
import { Tokens } from './tokens.js';
import { User } from './user.entity.js';

@Module({
  imports: [TypeOrmModule.forFeature([User, Token])],
  controllers: [AccountsController],
  providers: [
    Accounts,
    Credentials,
    PasswordCheck,
    Tokens,
    { provide: APP_GUARD, useClass: TokenGuard },
  ],
  exports: [Accounts, Credentials, Tokens],
})
export class AccountsModule {}

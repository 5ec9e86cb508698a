import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsController } from './accounts.controller.js';
import { AccountsService } from './accounts.service.js';
import { Block } from './block.entity.js';
import { BlocksController } from './blocks.controller.js';
import { BlocksRepository } from './blocks.repository.js';
import { BlocksService } from './blocks.service.js';
import { CredentialsService } from './credentials.service.js';
import { KnownDevice } from './known-device.entity.js';
import { KnownDevicesRepository } from './known-devices.repository.js';
import { NamesRepository } from './names.repository.js';
import { PasswordCheckService } from './password-check.service.js';
import { PersonalTokensService } from './personal-tokens.service.js';
import { SignUpController } from './sign-up.controller.js';
import { SignUpService } from './sign-up.service.js';
import { NameSkeleton } from './skeleton.entity.js';
import { StreamTicketsService } from './stream-tickets.service.js';
import { Token } from './token.entity.js';
import { TokenGuard } from './token.guard.js';
import { TokensController } from './tokens.controller.js';
import { TokensRepository } from './tokens.repository.js';
import { TokensService } from './tokens.service.js';
import { User } from './user.entity.js';
import { UsersRepository } from './users.repository.js';

const SHARED = [
  TokensService,
  PersonalTokensService,
  AccountsService,
  SignUpService,
  CredentialsService,
  BlocksService,
  UsersRepository,
  TokensRepository,
  BlocksRepository,
];

@Module({
  imports: [TypeOrmModule.forFeature([User, Token, Block, KnownDevice, NameSkeleton])],
  controllers: [AccountsController, TokensController, SignUpController, BlocksController],
  providers: [
    ...SHARED,
    PasswordCheckService,
    KnownDevicesRepository,
    NamesRepository,
    StreamTicketsService,
    { provide: APP_GUARD, useClass: TokenGuard },
  ],
  exports: SHARED,
})
export class AccountsModule {}

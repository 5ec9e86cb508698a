import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { AuthorizationCode } from './authorization-code.entity.js';
import { CodesRepository } from './codes.repository.js';
import { ConsentController } from './consent.controller.js';
import { ConsentService } from './consent.service.js';
import { DirectoryController } from './directory.controller.js';
import { DirectoryRepository } from './directory.repository.js';
import { ExchangeService } from './exchange.service.js';
import { OAuthController } from './oauth.controller.js';

@Module({
  imports: [TypeOrmModule.forFeature([AuthorizationCode]), AccountsModule],
  controllers: [ConsentController, OAuthController, DirectoryController],
  providers: [ConsentService, ExchangeService, CodesRepository, DirectoryRepository],
})
export class AppsModule {}

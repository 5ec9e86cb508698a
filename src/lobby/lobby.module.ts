import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { SignUpService } from '../accounts/sign-up.service.js';
import { GamesModule } from '../games/index.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { CreatorController } from './creator.controller.js';
import { CreatorService } from './creator.service.js';
import { Invitation } from './invitation.entity.js';
import { InvitationsController } from './invitations.controller.js';
import { InvitationsRepository } from './invitations.repository.js';
import { InvitationsService } from './invitations.service.js';
import { LobbyController } from './lobby.controller.js';
import { LobbyService } from './lobby.service.js';
import { PartingService } from './parting.service.js';
import { RematchService } from './rematch.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Invitation]),
    AccountsModule,
    GamesModule,
    NotificationsModule,
  ],
  controllers: [LobbyController, CreatorController, InvitationsController],
  providers: [
    LobbyService,
    CreatorService,
    RematchService,
    PartingService,
    InvitationsService,
    InvitationsRepository,
  ],
  exports: [LobbyService, PartingService, InvitationsService, InvitationsRepository],
})
export class LobbyModule {
  constructor(signUp: SignUpService, invitations: InvitationsService) {
    signUp.admitBy('player', (transaction, code) => invitations.admitNewcomer(transaction, code));
  }
}

import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ChatModule } from '../chat/chat.module.js';
import { ClocksModule } from '../clocks/clocks.module.js';
import { GamesModule } from '../games/index.js';
import { LobbyModule } from '../lobby/lobby.module.js';
import { ModerationModule } from '../moderation/moderation.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { ReplaysModule } from '../replays/replays.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { DataExportService } from './data-export.service.js';
import { DeletionService } from './deletion.service.js';
import { PersonalDataController } from './personal-data.controller.js';

@Module({
  imports: [
    AccountsModule,
    GamesModule,
    LobbyModule,
    ClocksModule,
    ChatModule,
    NotificationsModule,
    ReplaysModule,
    TournamentsModule,
    ModerationModule,
  ],
  controllers: [PersonalDataController],
  providers: [DataExportService, DeletionService],
})
export class PersonalDataModule {}

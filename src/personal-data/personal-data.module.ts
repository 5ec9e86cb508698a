import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ChatModule } from '../chat/chat.module.js';
import { ClocksModule } from '../clocks/clocks.module.js';
import { GamesModule } from '../games/games.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { ReplaysModule } from '../replays/replays.module.js';
import { DataExport } from './data-export.js';
import { Deletion } from './deletion.js';
import { Departure } from './departure.entity.js';
import { PersonalDataController } from './personal-data.controller.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Departure]),
    AccountsModule,
    GamesModule,
    ClocksModule,
    ChatModule,
    NotificationsModule,
    ReplaysModule,
  ],
  controllers: [PersonalDataController],
  providers: [DataExport, Deletion],
})
export class PersonalDataModule {}

import { type DynamicModule, Module } from '@nestjs/common';
import { AccountsModule } from './accounts/accounts.module.js';
import { AppsModule } from './apps/apps.module.js';
import { ChatModule } from './chat/chat.module.js';
import { ClocksModule } from './clocks/clocks.module.js';
import { GamesModule } from './games/index.js';
import { HostingModule } from './hosting/hosting.module.js';
import { LobbyModule } from './lobby/lobby.module.js';
import { ModerationModule } from './moderation/moderation.module.js';
import { NotificationsModule } from './notifications/notifications.module.js';
import { PersonalDataModule } from './personal-data/personal-data.module.js';
import { PlatformModule, type Surroundings } from './platform/platform.module.js';
import { ReplaysModule } from './replays/replays.module.js';
import { ReviewsModule } from './reviews/reviews.module.js';
import { StandingsModule } from './standings/standings.module.js';
import { StreamsModule } from './streams/streams.module.js';
import { TournamentsModule } from './tournaments/tournaments.module.js';

@Module({
  imports: [
    AccountsModule,
    GamesModule,
    LobbyModule,
    ClocksModule,
    NotificationsModule,
    ChatModule,
    PersonalDataModule,
    StreamsModule,
    ReviewsModule,
    ReplaysModule,
    StandingsModule,
    TournamentsModule,
    ModerationModule,
    AppsModule,
    HostingModule,
  ],
})
export class AppModule {
  static within(surroundings: Surroundings): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.within(surroundings)] };
  }
}

import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ChatModule } from '../chat/chat.module.js';
import { GameRegistry, GamesModule } from '../games/index.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { Entrant } from './entrants/entrant.entity.js';
import { EntrantsRepository } from './entrants/entrants.repository.js';
import { EntriesController } from './entrants/entries.controller.js';
import { EntriesService } from './entrants/entries.service.js';
import { DealingService } from './rounds/dealing.service.js';
import { DrawService } from './rounds/draw.service.js';
import { OrganiserController } from './rounds/organiser.controller.js';
import { PaceService } from './rounds/pace.service.js';
import { Pairing } from './rounds/pairing.entity.js';
import { PairingsRepository } from './rounds/pairings.repository.js';
import { RoundsService } from './rounds/rounds.service.js';
import { TournamentResult } from './standings/tournament-result.entity.js';
import { TOURNAMENT_RESULTS } from './standings/tournament-results.projection.js';
import { TournamentStandingsController } from './standings/tournament-standings.controller.js';
import { TournamentStandingsService } from './standings/tournament-standings.service.js';
import { TournamentChatController } from './tournament-chat.controller.js';
import { TournamentDataService } from './tournament-data.service.js';
import { TournamentNoticesService } from './tournament-notices.service.js';
import { Tournament } from './tournament.entity.js';
import { TournamentsController } from './tournaments.controller.js';
import { TournamentsRepository } from './tournaments.repository.js';
import { TournamentsService } from './tournaments.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([Tournament, Entrant, Pairing, TournamentResult]),
    AccountsModule,
    GamesModule,
    ChatModule,
    NotificationsModule,
  ],
  controllers: [
    TournamentsController,
    EntriesController,
    OrganiserController,
    TournamentStandingsController,
    TournamentChatController,
  ],
  providers: [
    TournamentsService,
    EntriesService,
    RoundsService,
    DrawService,
    DealingService,
    PaceService,
    TournamentStandingsService,
    TournamentNoticesService,
    TournamentDataService,
    TournamentsRepository,
    EntrantsRepository,
    PairingsRepository,
  ],
  exports: [TournamentsService, TournamentsRepository, TournamentDataService],
})
export class TournamentsModule {
  constructor(registry: GameRegistry, tournaments: TournamentsRepository) {
    registry.addProjection(TOURNAMENT_RESULTS);
    registry.addAudience(
      async ({ tournament }, userId) =>
        tournament !== null && tournaments.isOf(tournament.id, userId),
    );
  }
}

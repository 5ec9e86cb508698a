import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { EventLogModule } from '../event-log/event-log.module.js';
import { BotTurnsService } from './bot-turns/bot-turns.service.js';
import { GameEntity } from './game.entity.js';
import { GameStore } from './game.store.js';
import { GamesRepository } from './games.repository.js';
import { LeavingController } from './leaving/leaving.controller.js';
import { LeavingService } from './leaving/leaving.service.js';
import { MovesController } from './moves/moves.controller.js';
import { MovesService } from './moves/moves.service.js';
import { PlayerEntity } from './player.entity.js';
import { GameListService } from './reads/game-list.service.js';
import { HistoryService } from './reads/history.service.js';
import { InboxService } from './reads/inbox.service.js';
import { Listing } from './reads/listing.entity.js';
import { LISTINGS } from './reads/listings.projection.js';
import { ListingsRepository } from './reads/listings.repository.js';
import { ReadsController } from './reads/reads.controller.js';
import { GameRegistry } from './registry.js';
import { Clock } from './time/clock.entity.js';
import { CLOCKS } from './time/clocks.projection.js';
import { ClocksRepository } from './time/clocks.repository.js';
import { HeartbeatEntity } from './time/heartbeat.entity.js';
import { HeartbeatRepository } from './time/heartbeat.repository.js';

const SHARED = [
  GameStore,
  GameRegistry,
  GamesRepository,
  ListingsRepository,
  ClocksRepository,
  HeartbeatRepository,
  MovesService,
  LeavingService,
  GameListService,
];

@Module({
  imports: [
    TypeOrmModule.forFeature([GameEntity, PlayerEntity, Listing, Clock, HeartbeatEntity]),
    AccountsModule,
    EventLogModule,
  ],
  controllers: [MovesController, LeavingController, ReadsController],
  providers: [...SHARED, BotTurnsService, HistoryService, InboxService],
  exports: SHARED,
})
export class GamesModule {
  constructor(registry: GameRegistry) {
    registry.addProjection(CLOCKS);
    registry.addProjection(LISTINGS);
  }
}

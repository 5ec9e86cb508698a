import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { GameRegistry, GamesModule } from '../games/index.js';
import { ArchiveEntry } from './archive/archive-entry.entity.js';
import { ARCHIVE } from './archive/archive.projection.js';
import { ArchiveRepository } from './archive/archive.repository.js';
import { ArchiveService } from './archive/archive.service.js';
import { CallOff } from './figures/call-off.entity.js';
import { CALL_OFFS } from './figures/call-offs.projection.js';
import { FigureSums, MeetingSums } from './figures/figures.entity.js';
import { FiguresRepository } from './figures/figures.repository.js';
import { FiguresService } from './figures/figures.service.js';
import { RatedGame } from './ratings/rated-game.entity.js';
import { RatingChange } from './ratings/rating-change.entity.js';
import { Rating } from './ratings/rating.entity.js';
import { RatingsController } from './ratings/ratings.controller.js';
import { RatingsRepository } from './ratings/ratings.repository.js';
import { RatingsService } from './ratings/ratings.service.js';
import { Result } from './result.entity.js';
import { RESULTS } from './results.projection.js';
import { StandingsController } from './standings.controller.js';
import { TotalsService } from './totals.service.js';

const ENTITIES = [
  Result,
  ArchiveEntry,
  FigureSums,
  MeetingSums,
  RatedGame,
  Rating,
  RatingChange,
  CallOff,
];

@Module({
  imports: [TypeOrmModule.forFeature(ENTITIES), AccountsModule, GamesModule],
  controllers: [StandingsController, RatingsController],
  providers: [
    ArchiveService,
    ArchiveRepository,
    FiguresService,
    FiguresRepository,
    RatingsService,
    RatingsRepository,
    TotalsService,
  ],
})
export class StandingsModule {
  constructor(registry: GameRegistry) {
    registry.addProjection(RESULTS);
    registry.addProjection(ARCHIVE);
    registry.addProjection(CALL_OFFS);
  }
}

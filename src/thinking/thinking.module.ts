import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { GamesModule } from '../games/games.module.js';
import { BotTurns } from './bot-turns.js';
import { Review } from './review.entity.js';
import { ReviewsController } from './reviews.controller.js';
import { Reviews } from './reviews.js';
import { Thinker } from './thinker.js';
import { Workers } from './workers.js';

@Module({
  imports: [TypeOrmModule.forFeature([Review]), GamesModule],
  controllers: [ReviewsController],
  providers: [Workers, BotTurns, Reviews, Thinker],
})
export class ThinkingModule {}

import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { Rater } from './rater.js';
import { RatingChange } from './rating-change.entity.js';
import { Rating } from './rating.entity.js';
import { RatingsController } from './ratings.controller.js';
import { Ratings } from './ratings.js';

@Module({
  imports: [TypeOrmModule.forFeature([Rating, RatingChange]), AccountsModule],
  controllers: [RatingsController],
  providers: [Ratings, Rater],
})
export class RatingsModule {}

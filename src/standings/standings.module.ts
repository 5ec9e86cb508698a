import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { Archive } from './archive.js';
import { StandingsController } from './standings.controller.js';
import { Standings } from './standings.js';

@Module({
  imports: [AccountsModule],
  controllers: [StandingsController],
  providers: [Archive, Standings],
})
export class StandingsModule {}

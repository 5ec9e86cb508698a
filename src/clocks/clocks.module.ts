import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { ClocksController } from './clocks.controller.js';
import { Deadlines } from './deadlines.js';
import { Pacemaker } from './pacemaker.js';
import { Timekeeper } from './timekeeper.js';
import { Vacations } from './vacations.js';

@Module({
  imports: [GamesModule],
  controllers: [ClocksController],
  providers: [Pacemaker, Timekeeper, Deadlines, Vacations],
  exports: [Vacations],
})
export class ClocksModule {}

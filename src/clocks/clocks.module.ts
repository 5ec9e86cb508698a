import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { GamesModule } from '../games/index.js';
import { ClocksController } from './clocks.controller.js';
import { DeadlinesService } from './deadlines.service.js';
import { HeartbeatService } from './heartbeat.service.js';
import { TimeoutsService } from './timeouts.service.js';
import { VacationsService } from './vacations.service.js';

@Module({
  imports: [AccountsModule, GamesModule],
  controllers: [ClocksController],
  providers: [HeartbeatService, TimeoutsService, DeadlinesService, VacationsService],
  exports: [VacationsService],
})
export class ClocksModule {}

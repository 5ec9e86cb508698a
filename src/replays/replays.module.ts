import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { GamesModule } from '../games/index.js';
import { LobbyModule } from '../lobby/lobby.module.js';
import { BranchesService } from './branches.service.js';
import { ImportsService } from './imports.service.js';
import { MyRecordsService } from './my-records.service.js';
import { RecordsController } from './records.controller.js';
import { ReplaysController } from './replays.controller.js';
import { Share } from './share.entity.js';
import { SharesRepository } from './shares.repository.js';
import { SharesService } from './shares.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Share]), GamesModule, LobbyModule],
  controllers: [ReplaysController, RecordsController],
  providers: [ImportsService, MyRecordsService, SharesService, SharesRepository, BranchesService],
  exports: [SharesRepository],
})
export class ReplaysModule {}

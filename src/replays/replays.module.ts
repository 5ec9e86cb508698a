import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { GamesModule } from '../games/games.module.js';
import { Branches } from './branches.js';
import { Imports } from './imports.js';
import { MyRecords } from './my-records.js';
import { RecordsController } from './records.controller.js';
import { ReplaysController } from './replays.controller.js';
import { Replays } from './replays.js';
import { Share } from './share.entity.js';
import { Shares } from './shares.js';

@Module({
  imports: [TypeOrmModule.forFeature([Share]), GamesModule],
  controllers: [ReplaysController, RecordsController],
  providers: [Replays, Imports, MyRecords, Shares, Branches],
  exports: [Imports, Shares],
})
export class ReplaysModule {}

import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { EventLogModule } from '../event-log/event-log.module.js';
import { LobbyController } from './lobby/lobby.controller.js';
import { Lobby } from './lobby/lobby.js';
import { Seating } from './lobby/seating.js';
import { MovesController } from './moves/moves.controller.js';
import { Moves } from './moves/moves.js';
import { GameList } from './reads/game-list.js';
import { History } from './reads/history.js';
import { ReadsController } from './reads/reads.controller.js';
import { Game } from './store/game.entity.js';
import { Listing } from './store/listing.entity.js';
import { Player } from './store/player.entity.js';
import { Tables } from './store/tables.js';
import { WritePath } from './write-path.js';

@Module({
  imports: [TypeOrmModule.forFeature([Game, Player, Listing]), AccountsModule, EventLogModule],
  controllers: [LobbyController, MovesController, ReadsController],
  providers: [Tables, WritePath, Lobby, Seating, Moves, GameList, History],
})
export class GamesModule {}

import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { EventLogModule } from '../event-log/event-log.module.js';
import { Block } from './invitations/block.entity.js';
import { Blocks } from './invitations/blocks.js';
import { Invitation } from './invitations/invitation.entity.js';
import { InvitationsController } from './invitations/invitations.controller.js';
import { Invitations } from './invitations/invitations.js';
import { LeavingController } from './leaving/leaving.controller.js';
import { Leaving } from './leaving/leaving.js';
import { CreatorController } from './lobby/creator.controller.js';
import { Creator } from './lobby/creator.js';
import { LobbyController } from './lobby/lobby.controller.js';
import { Lobby } from './lobby/lobby.js';
import { Rematch } from './lobby/rematch.js';
import { Seating } from './lobby/seating.js';
import { MovesController } from './moves/moves.controller.js';
import { Moves } from './moves/moves.js';
import { GameList } from './reads/game-list.js';
import { History } from './reads/history.js';
import { Inbox } from './reads/inbox.js';
import { ReadsController } from './reads/reads.controller.js';
import { ArchiveEntry } from './store/archive-entry.entity.js';
import { Game } from './store/game.entity.js';
import { Listing } from './store/listing.entity.js';
import { OutboxNotice } from './store/outbox.entity.js';
import { Player } from './store/player.entity.js';
import { RatedGame } from './store/rated-game.entity.js';
import { Result } from './store/result.entity.js';
import { Tables } from './store/tables.js';
import { Clock } from './time/clock.entity.js';
import { Heartbeat } from './time/heartbeat.entity.js';
import { WritePath } from './write-path.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([
      Game,
      Player,
      Listing,
      Result,
      ArchiveEntry,
      RatedGame,
      Clock,
      Heartbeat,
      OutboxNotice,
      Invitation,
      Block,
    ]),
    AccountsModule,
    EventLogModule,
  ],
  controllers: [
    LobbyController,
    CreatorController,
    InvitationsController,
    MovesController,
    LeavingController,
    ReadsController,
  ],
  providers: [
    Tables,
    WritePath,
    Lobby,
    Seating,
    Moves,
    Creator,
    Rematch,
    Invitations,
    Blocks,
    Leaving,
    GameList,
    History,
    Inbox,
  ],
  exports: [Tables, WritePath, Lobby, Seating, Blocks, Leaving, GameList, History],
})
export class GamesModule {}

import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ChatModule } from '../chat/chat.module.js';
import { EventLogModule } from '../event-log/event-log.module.js';
import { GamesModule } from '../games/index.js';
import { GameStreamService } from './game-stream.service.js';
import { MyStreamService } from './my-stream.service.js';
import { OpenStreamsService } from './open-streams.service.js';
import { SnapshotsRepository } from './snapshots.repository.js';
import { StreamsController } from './streams.controller.js';

@Module({
  imports: [AccountsModule, GamesModule, ChatModule, EventLogModule],
  controllers: [StreamsController],
  providers: [OpenStreamsService, GameStreamService, MyStreamService, SnapshotsRepository],
})
export class StreamsModule {}

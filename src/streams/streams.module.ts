import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ChatModule } from '../chat/chat.module.js';
import { GamesModule } from '../games/games.module.js';
import { GameStream } from './game-stream.js';
import { MyStream } from './my-stream.js';
import { OpenStreams } from './open-streams.js';
import { StreamsController } from './streams.controller.js';

@Module({
  imports: [AccountsModule, GamesModule, ChatModule],
  controllers: [StreamsController],
  providers: [OpenStreams, GameStream, MyStream],
})
export class StreamsModule {}

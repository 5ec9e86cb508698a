import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { GamesModule } from '../games/games.module.js';
import { ChatController } from './chat.controller.js';
import { Chat } from './chat.js';
import { Message } from './message.entity.js';
import { Note } from './note.entity.js';
import { Notes } from './notes.js';

@Module({
  imports: [TypeOrmModule.forFeature([Message, Note]), GamesModule],
  controllers: [ChatController],
  providers: [Chat, Notes],
  exports: [Chat, Notes],
})
export class ChatModule {}

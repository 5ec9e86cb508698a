import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { GamesModule } from '../games/index.js';
import { ChatController } from './chat.controller.js';
import { ChatRepository } from './chat.repository.js';
import { ChatService } from './chat.service.js';
import { Message } from './message.entity.js';
import { Note } from './note.entity.js';
import { NotesService } from './notes.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Message, Note]), GamesModule],
  controllers: [ChatController],
  providers: [ChatService, NotesService, ChatRepository],
  exports: [ChatService, NotesService, ChatRepository],
})
export class ChatModule {}

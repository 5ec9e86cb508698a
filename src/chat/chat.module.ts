import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { GamesModule } from '../games/index.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { ChatNoticesRepository } from './chat-notices.repository.js';
import { ChatNoticesService } from './chat-notices.service.js';
import { ChatController } from './chat.controller.js';
import { ChatRepository } from './chat.repository.js';
import { ChatService } from './chat.service.js';
import { Message } from './message.entity.js';
import { Note } from './note.entity.js';
import { NotesService } from './notes.service.js';
import { ReadMark } from './read-mark.entity.js';
import { ReadMarksController } from './read-marks.controller.js';
import { ReadMarksRepository } from './read-marks.repository.js';
import { ReadMarksService } from './read-marks.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([Message, Note, ReadMark]), GamesModule, NotificationsModule],
  controllers: [ChatController, ReadMarksController],
  providers: [
    ChatService,
    ChatNoticesService,
    ChatNoticesRepository,
    NotesService,
    ReadMarksService,
    ChatRepository,
    ReadMarksRepository,
  ],
  exports: [ChatService, NotesService, ReadMarksService, ChatRepository, ReadMarksRepository],
})
export class ChatModule {}

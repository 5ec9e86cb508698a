import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { EventLog } from './event-log.repository.js';
import { Revision } from './revision.entity.js';
import { StoredEvent } from './stored-event.entity.js';

@Module({
  imports: [TypeOrmModule.forFeature([StoredEvent, Revision])],
  providers: [EventLog],
  exports: [EventLog],
})
export class EventLogModule {}

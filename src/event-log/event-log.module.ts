import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { EventLog } from './event-log.js';
import { StoredEvent } from './stored-event.entity.js';

@Module({
  imports: [TypeOrmModule.forFeature([StoredEvent])],
  providers: [EventLog],
  exports: [EventLog],
})
export class EventLogModule {}

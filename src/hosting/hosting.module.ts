import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { EventLogModule } from '../event-log/event-log.module.js';
import { GamesModule } from '../games/index.js';
import { ModerationModule } from '../moderation/moderation.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { AuditService } from './audit.service.js';
import { ProjectionsRepository } from './projections.repository.js';
import { LastBackup } from './status/last-backup.entity.js';
import { StatusController } from './status/status.controller.js';
import { StatusRepository } from './status/status.repository.js';
import { StatusService } from './status/status.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([LastBackup]),
    GamesModule,
    EventLogModule,
    NotificationsModule,
    ModerationModule,
  ],
  controllers: [StatusController],
  providers: [AuditService, ProjectionsRepository, StatusService, StatusRepository],
})
export class HostingModule {}

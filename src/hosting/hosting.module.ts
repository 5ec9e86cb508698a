import { Module } from '@nestjs/common';
import { EventLogModule } from '../event-log/event-log.module.js';
import { GamesModule } from '../games/index.js';
import { AuditService } from './audit.service.js';
import { ProjectionsRepository } from './projections.repository.js';

@Module({
  imports: [GamesModule, EventLogModule],
  providers: [AuditService, ProjectionsRepository],
})
export class HostingModule {}

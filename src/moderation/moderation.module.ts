import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ChatModule } from '../chat/chat.module.js';
import { GamesModule } from '../games/index.js';
import { LobbyModule } from '../lobby/lobby.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { HostLinksController } from './links/host-links.controller.js';
import { LinkUseController } from './links/link-use.controller.js';
import { LinksRepository } from './links/links.repository.js';
import { PasswordLink } from './links/password-link.entity.js';
import { PasswordLinksService } from './links/password-links.service.js';
import { SiteInvitation } from './links/site-invitation.entity.js';
import { SiteInvitationsService } from './links/site-invitations.service.js';
import { HostAction } from './log/host-action.entity.js';
import { HostLogController } from './log/host-log.controller.js';
import { HostLogRepository } from './log/host-log.repository.js';
import { HostLogService } from './log/host-log.service.js';
import { ModerationDataService } from './moderation-data.service.js';
import { PeopleController } from './people/people.controller.js';
import { PeopleService } from './people/people.service.js';
import { ReportEntity } from './reports/report.entity.js';
import { ReportsController } from './reports/reports.controller.js';
import { ReportsRepository } from './reports/reports.repository.js';
import { ReportsService } from './reports/reports.service.js';
import { SiteController } from './site/site.controller.js';
import { SiteEntity } from './site/site.entity.js';
import { SiteRepository } from './site/site.repository.js';
import { SiteService } from './site/site.service.js';

const SHARED = [PeopleService, ReportsService, HostLogService, SiteService, ModerationDataService];

@Module({
  imports: [
    TypeOrmModule.forFeature([HostAction, ReportEntity, SiteInvitation, PasswordLink, SiteEntity]),
    AccountsModule,
    GamesModule,
    LobbyModule,
    ChatModule,
    NotificationsModule,
    TournamentsModule,
  ],
  controllers: [
    PeopleController,
    ReportsController,
    HostLinksController,
    LinkUseController,
    HostLogController,
    SiteController,
  ],
  providers: [
    ...SHARED,
    SiteInvitationsService,
    PasswordLinksService,
    HostLogRepository,
    ReportsRepository,
    LinksRepository,
    SiteRepository,
  ],
  exports: SHARED,
})
export class ModerationModule {}

import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Caller } from '../../accounts/caller.js';
import { HeartbeatRepository } from '../../games/index.js';
import { Settings } from '../../platform/settings.js';
import { TournamentDataService } from '../../tournaments/tournament-data.service.js';
import { type Host, HostLogService } from '../log/host-log.service.js';
import { Site, SiteChange } from './site.dto.js';
import { SiteRepository } from './site.repository.js';

/** What a host can do to the site as a whole. */
@Injectable()
export class SiteService {
  constructor(
    private readonly database: DataSource,
    private readonly site: SiteRepository,
    private readonly tournaments: TournamentDataService,
    private readonly heartbeat: HeartbeatRepository,
    private readonly log: HostLogService,
    private readonly settings: Settings,
  ) {}

  async read(): Promise<Site> {
    const { name = '', announcement = '' } = (await this.site.find()) ?? {};
    return {
      name: name === '' ? null : name,
      announcement: announcement === '' ? null : announcement,
      signUp: this.settings.signUp,
    };
  }

  async change(me: Caller, change: SiteChange): Promise<Site> {
    await this.database.transaction(async (transaction) => {
      await this.site.change(transaction, change);
      await this.log.record(me, { action: 'change-site' }, transaction);
    });
    return this.read();
  }

  removeTournament(me: Caller, id: string): Promise<void> {
    return this.database.transaction(async (transaction) => {
      const { organiserId, name } = await this.tournaments.remove(transaction, id);
      await this.log.record(
        me,
        { action: 'remove-tournament', userId: organiserId, detail: name },
        transaction,
      );
    });
  }

  async pauseClocks(host: Host, paused: boolean): Promise<void> {
    await this.heartbeat.setPaused(paused);
    await this.log.record(host, { action: paused ? 'pause-clocks' : 'resume-clocks' });
  }

  async extendClocks(host: Host, ms: number): Promise<void> {
    await this.heartbeat.giveBack(ms);
    await this.log.record(host, {
      action: 'extend-clocks',
      detail: `${Math.round(ms / 60_000)} minutes`,
    });
  }
}

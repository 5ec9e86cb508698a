import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { MAX as LAST_ID, v7 as uuid } from 'uuid';
import type { Caller } from '../../accounts/caller.js';
import { SignUpService } from '../../accounts/sign-up.service.js';
import { DAY } from '../../games/index.js';
import { idIn, type Page, PAGE_SIZE, pageOf, PageQuery } from '../../platform/http/pages.js';
import type { Attempt } from '../../platform/idempotency/attempt.js';
import { IdempotencyService } from '../../platform/idempotency/idempotency.service.js';
import { Problem } from '../../platform/problems/problem.js';
import { newCode } from '../../platform/secrets.js';
import { Settings } from '../../platform/settings.js';
import { Time } from '../../platform/time.js';
import { PAGES } from '../../platform/web/paths.js';
import { HostLogService } from '../log/host-log.service.js';
import { NewSiteInvitation, SiteInvitationDto } from './links.dto.js';
import { LinksRepository } from './links.repository.js';
import { SiteInvitation } from './site-invitation.entity.js';

@Injectable()
export class SiteInvitationsService {
  constructor(
    private readonly database: DataSource,
    private readonly links: LinksRepository,
    private readonly log: HostLogService,
    private readonly idempotency: IdempotencyService,
    private readonly settings: Settings,
    private readonly time: Time,
    signUp: SignUpService,
  ) {
    signUp.admitBy('host', (transaction, code) =>
      links.useInvitation(transaction, code, time.now()),
    );
  }

  async create(
    me: Caller,
    { uses, days = 7 }: NewSiteInvitation,
    attempt: Attempt,
  ): Promise<SiteInvitationDto> {
    const expiresAt = new Date(this.time.now().getTime() + days * DAY * 1000);
    const invitation = { id: uuid(), code: newCode(), hostId: me.id, uses, used: 0, expiresAt };
    const made = await this.idempotency.once<SiteInvitation>(me.id, attempt, {
      create: (within = this.database.manager) =>
        within.transaction(async (transaction) => {
          await this.links.addInvitation(transaction, invitation);
          await this.log.record(
            me,
            { action: 'invite', detail: `uses: ${uses}, days: ${days}` },
            transaction,
          );
          return invitation;
        }),
      find: async (id) =>
        (await this.links.findInvitation({ id })) ?? Promise.reject(noSuchInvitation()),
    });
    return this.show(made);
  }

  async list(query: PageQuery): Promise<Page<SiteInvitationDto>> {
    const { limit = PAGE_SIZE } = query;
    const rows = await this.links.newestInvitations(idIn(query) ?? LAST_ID, limit + 1);
    return pageOf(
      rows.map((row) => this.show(row)),
      limit,
      ({ id }) => id,
    );
  }

  revoke(me: Caller, id: string): Promise<void> {
    return this.database.transaction(async (transaction) => {
      if (!(await this.links.removeInvitation(transaction, id))) throw noSuchInvitation();
      await this.log.record(me, { action: 'revoke-invitation' }, transaction);
    });
  }

  async check(code: string): Promise<void> {
    const invitation = await this.links.findInvitation({ code });
    const dead = (why: string): Problem =>
      new Problem('dead-link', `This invitation ${why}. Ask the host for a new one.`);
    if (!invitation) throw dead('was revoked, or its link is not whole');
    if (invitation.used >= invitation.uses) throw dead('is used up');
    if (invitation.expiresAt <= this.time.now()) throw dead('has expired');
  }

  private show({ id, code, uses, used, expiresAt }: SiteInvitation): SiteInvitationDto {
    return {
      id,
      code,
      url: `${this.settings.publicUrl ?? ''}${PAGES.join}#${code}`,
      uses,
      used,
      expiresAt: expiresAt.toISOString(),
    };
  }
}

function noSuchInvitation(): Problem {
  return new Problem('not-found', 'There is no such invitation, or it was revoked.');
}

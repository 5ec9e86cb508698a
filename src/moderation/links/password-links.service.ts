import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AccountsService } from '../../accounts/accounts.service.js';
import type { Caller } from '../../accounts/caller.js';
import { CredentialsService } from '../../accounts/credentials.service.js';
import { User } from '../../accounts/user.entity.js';
import { UsersRepository } from '../../accounts/users.repository.js';
import { DAY } from '../../games/index.js';
import { ChannelsRepository } from '../../notifications/channels/channels.repository.js';
import { deadLink } from '../../notifications/mail/mail-links.service.js';
import { Problem } from '../../platform/problems/problem.js';
import { digest, newSecret } from '../../platform/secrets.js';
import { Settings } from '../../platform/settings.js';
import { Time } from '../../platform/time.js';
import { PAGES } from '../../platform/web/paths.js';
import { HostLogRepository } from '../log/host-log.repository.js';
import { HostLogService } from '../log/host-log.service.js';
import { PasswordLinkDto } from './links.dto.js';
import { LinksRepository, type LiveLink } from './links.repository.js';

/** The one way by which a host could enter an account, so each step of it is logged, and shown to its owner. */
@Injectable()
export class PasswordLinksService {
  constructor(
    private readonly database: DataSource,
    private readonly links: LinksRepository,
    private readonly accounts: AccountsService,
    private readonly users: UsersRepository,
    private readonly credentials: CredentialsService,
    private readonly channels: ChannelsRepository,
    private readonly log: HostLogService,
    private readonly logged: HostLogRepository,
    private readonly settings: Settings,
    private readonly time: Time,
  ) {
    credentials.onNewPassword((transaction, userId) =>
      links.removePasswordLink(transaction, userId),
    );
  }

  async create(
    me: Caller,
    nameOrId: string,
    password: string,
    ip: string,
  ): Promise<PasswordLinkDto> {
    await this.credentials.confirm(me, password, ip);
    const { id: userId } = await this.accounts.require(nameOrId, { evenSuspended: true });
    const token = newSecret();
    const expiresAt = new Date(this.time.now().getTime() + DAY * 1000);
    await this.database.transaction(async (transaction) => {
      await this.requireEligible(transaction, await this.users.findForUpdate(transaction, userId));
      await this.links.savePasswordLink(transaction, {
        userId,
        digest: digest(token),
        hostId: me.id,
        expiresAt,
      });
      await this.log.record(me, { action: 'make-password-link', userId }, transaction);
    });
    return {
      url: `${this.settings.publicUrl ?? ''}${PAGES.newPassword}#${token}`,
      expiresAt: expiresAt.toISOString(),
    };
  }

  async ownerOf(token: string, transaction?: EntityManager): Promise<LiveLink> {
    const link = await this.links.findPasswordLink(digest(token), this.time.now(), transaction);
    if (link) return link;
    throw deadLink();
  }

  async use(token: string, password: string): Promise<void> {
    const { userId, hostId } = await this.ownerOf(token);
    await this.database.transaction(async (transaction) => {
      // Whoever has the lock first uses the link up.
      await this.users.findForUpdate(transaction, userId);
      await this.ownerOf(token, transaction);
      await this.credentials.replacePassword(userId, password, transaction);
      await this.log.record({ id: hostId }, { action: 'use-password-link', userId }, transaction);
    });
  }

  private async requireEligible(
    transaction: EntityManager,
    { id: userId, name, isHost }: User,
  ): Promise<void> {
    if (!name) throw new Problem('not-found', 'This account was deleted.');
    // Or one host could demote another, and then enter their account.
    if (isHost || (await this.logged.wasHost(transaction, userId))) {
      throw new Problem(
        'no-password-link',
        `${name} is or was a host. Only the command reset-password can help them.`,
      );
    }
    const addresses = await this.channels.list({ userId, type: 'mail', active: true }, transaction);
    if (addresses.length > 0 && this.settings.smtpUrl !== null) {
      throw new Problem(
        'no-password-link',
        `${name} has a confirmed mail address, and can reset the password with that.`,
      );
    }
  }
}

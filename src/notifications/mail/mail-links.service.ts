import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { UserDto } from '../../accounts/accounts.dto.js';
import { CredentialsService } from '../../accounts/credentials.service.js';
import type { User } from '../../accounts/user.entity.js';
import { UsersRepository } from '../../accounts/users.repository.js';
import { DAY } from '../../games/index.js';
import { Problem } from '../../platform/problems/problem.js';
import { Scheduler } from '../../platform/scheduler.js';
import { digest, newSecret } from '../../platform/secrets.js';
import { Time } from '../../platform/time.js';
import type { Channel } from '../channels/channel.entity.js';
import { ChannelsRepository } from '../channels/channels.repository.js';
import { DeliveriesRepository } from '../delivery/deliveries.repository.js';
import type { LinkPurpose } from './mail-link.entity.js';
import { MailLinksRepository } from './mail-links.repository.js';

const LIFE_MS = DAY * 1000;

export function deadLink(): Problem {
  return new Problem('dead-link', 'This link was used, or is out of date. Ask for a new one.');
}

@Injectable()
export class MailLinksService {
  constructor(
    private readonly database: DataSource,
    private readonly links: MailLinksRepository,
    private readonly channels: ChannelsRepository,
    private readonly users: UsersRepository,
    private readonly time: Time,
    credentials: CredentialsService,
    deliveries: DeliveriesRepository,
    scheduler: Scheduler,
  ) {
    credentials.onNewPassword((transaction, userId) => deliveries.dropLinksOf(transaction, userId));
    scheduler.prune('Pruning mail links', (now) => links.removeExpired(now));
  }

  async issue(purpose: LinkPurpose, channelId: string, user: User): Promise<string> {
    const token = newSecret();
    await this.links.add({
      digest: digest(token),
      channelId,
      purpose,
      passwordDigest: passwordDigestOf(user),
      expiresAt: new Date(this.time.now().getTime() + LIFE_MS),
    });
    return token;
  }

  async hasLive(purpose: LinkPurpose, { id: channelId, userId }: Channel): Promise<boolean> {
    const user = await this.users.findBy({ id: userId });
    if (!user) return false;
    const link = { channelId, purpose, passwordDigest: passwordDigestOf(user) };
    return this.links.hasLive(link, this.time.now());
  }

  /** Says what `redeem` would, and uses nothing up. */
  async ownerOf(purpose: LinkPurpose, token: string): Promise<UserDto> {
    const link = await this.links.findLive(digest(token), purpose, this.time.now());
    const channel = link && (await this.channels.find(link.channelId));
    const user = channel && (await this.users.findBy({ id: channel.userId }));
    if (!user?.name || passwordDigestOf(user) !== link?.passwordDigest) throw deadLink();
    return { id: user.id, name: user.name };
  }

  /** Uses a link up, atomically with the work that it permits. */
  async redeem(
    purpose: LinkPurpose,
    token: string,
    work: (channel: Channel, transaction: EntityManager) => Promise<unknown>,
  ): Promise<void> {
    const link = await this.links.findLive(digest(token), purpose, this.time.now());
    const channel = link && (await this.channels.find(link.channelId));
    if (!channel) throw deadLink();
    await this.database.transaction(async (transaction) => {
      // A change of password or address then comes wholly before this, or after.
      const user = await this.users.findForUpdate(transaction, channel.userId);
      const unchanged = { digest: link.digest, passwordDigest: passwordDigestOf(user) };
      if (!(await this.links.use(transaction, unchanged))) throw deadLink();
      await work(channel, transaction);
    });
  }
}

function passwordDigestOf({ passwordHash }: User): string {
  return digest(passwordHash ?? '');
}

import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, LessThan, MoreThan } from 'typeorm';
import { User } from '../../accounts/user.entity.js';
import { DAY } from '../../games/time/game-time.js';
import { Chores } from '../../platform/chores.js';
import { Problem } from '../../platform/problems/problem.js';
import { digest, newSecret } from '../../platform/secrets.js';
import { Time } from '../../platform/time.js';
import { Channel } from '../channels/channel.entity.js';
import { type LinkPurpose, MailLink } from './mail-link.entity.js';

const LIFE_MS = DAY * 1000;

export function deadLink(): Problem {
  return new Problem('dead-link', 'This link was used, or is out of date. Ask for a new one.');
}

@Injectable()
export class MailLinks {
  constructor(
    private readonly database: DataSource,
    private readonly time: Time,
    chores: Chores,
  ) {
    chores.repeat('Pruning mail links', LIFE_MS, async () => {
      await database.manager.delete(MailLink, { expiresAt: LessThan(time.now()) });
    });
  }

  async issue(purpose: LinkPurpose, channelId: string, user: User): Promise<string> {
    const token = newSecret();
    await this.database.manager.insert(MailLink, {
      digest: digest(token),
      channelId,
      purpose,
      passwordDigest: passwordDigestOf(user),
      expiresAt: new Date(this.time.now().getTime() + LIFE_MS),
    });
    return token;
  }

  /** Uses a link up, atomically with the work that it permits. Answers with its user's id. */
  redeem(
    purpose: LinkPurpose,
    token: string,
    work: (channel: Channel, transaction: EntityManager) => Promise<unknown>,
  ): Promise<string> {
    const where = { digest: digest(token), purpose, expiresAt: MoreThan(this.time.now()) };
    return this.database.transaction(async (transaction) => {
      const link = await transaction.findOneBy(MailLink, where);
      const channel = link && (await transaction.findOneBy(Channel, { id: link.channelId }));
      if (!channel) throw deadLink();
      // A change of password or address then comes wholly before this, or after.
      const user = await transaction.findOneOrFail(User, {
        where: { id: channel.userId },
        lock: { mode: 'for_no_key_update' },
      });
      const { affected } = await transaction.delete(MailLink, {
        ...where,
        passwordDigest: passwordDigestOf(user),
      });
      if (!affected) throw deadLink();
      await work(channel, transaction);
      return user.id;
    });
  }
}

function passwordDigestOf({ passwordHash }: User): string {
  return digest(passwordHash ?? '');
}

import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, LessThan, MoreThan } from 'typeorm';
import { type LinkPurpose, MailLink } from './mail-link.entity.js';

@Injectable()
export class MailLinksRepository {
  constructor(private readonly database: DataSource) {}

  async add(link: MailLink): Promise<void> {
    await this.database.manager.insert(MailLink, link);
  }

  findLive(digest: string, purpose: LinkPurpose, now: Date): Promise<MailLink | null> {
    return this.database.manager.findOneBy(MailLink, { digest, purpose, expiresAt: MoreThan(now) });
  }

  hasLive(
    link: Pick<MailLink, 'channelId' | 'purpose' | 'passwordDigest'>,
    now: Date,
  ): Promise<boolean> {
    return this.database.manager.existsBy(MailLink, { ...link, expiresAt: MoreThan(now) });
  }

  /** Answers `false` if it is gone, or was made under another password. */
  async use(
    transaction: EntityManager,
    link: Pick<MailLink, 'digest' | 'passwordDigest'>,
  ): Promise<boolean> {
    return Boolean((await transaction.delete(MailLink, link)).affected);
  }

  async removeExpired(now: Date): Promise<void> {
    await this.database.manager.delete(MailLink, { expiresAt: LessThan(now) });
  }
}

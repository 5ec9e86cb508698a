import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, LessThan, Raw } from 'typeorm';
import { PasswordLink } from './password-link.entity.js';
import { SiteInvitation } from './site-invitation.entity.js';

// A link dies when the host who made it stops being one.
const HOSTS = '(SELECT id FROM users WHERE is_host AND NOT suspended)';
const BY_A_HOST = { hostId: Raw((column) => `${column} IN ${HOSTS}`) };

const LIVE_PASSWORD_LINK = `
  SELECT user_id AS "userId", host_id AS "hostId", u.name FROM password_links JOIN users u ON u.id = user_id
  WHERE digest = $1 AND expires_at > $2 AND NOT u.is_host
    AND NOT EXISTS (SELECT FROM host_actions WHERE user_id = u.id AND action = 'demote')
    AND host_id IN ${HOSTS}`;

export type LiveLink = Pick<PasswordLink, 'userId' | 'hostId'> & { name: string };

@Injectable()
export class LinksRepository {
  constructor(private readonly database: DataSource) {}

  async addInvitation(transaction: EntityManager, invitation: SiteInvitation): Promise<void> {
    await transaction.insert(SiteInvitation, invitation);
  }

  findInvitation(where: { id: string } | { code: string }): Promise<SiteInvitation | null> {
    return this.database.manager.findOneBy(SiteInvitation, { ...where, ...BY_A_HOST });
  }

  newestInvitations(before: string, limit: number): Promise<SiteInvitation[]> {
    return this.database.manager.find(SiteInvitation, {
      where: { id: LessThan(before), ...BY_A_HOST },
      order: { id: 'DESC' },
      take: limit,
    });
  }

  /** One statement, so that of two people who race for the last use, one gets it. */
  async useInvitation(transaction: EntityManager, code: string, now: Date): Promise<boolean> {
    const sql = `UPDATE site_invitations SET used = used + 1
      WHERE code = $1 AND used < uses AND expires_at > $2 AND host_id IN ${HOSTS}`;
    return (await transaction.query<[unknown, number]>(sql, [code, now]))[1] === 1;
  }

  async removeInvitation(transaction: EntityManager, id: string): Promise<boolean> {
    return Boolean((await transaction.delete(SiteInvitation, { id })).affected);
  }

  /** In place of any earlier one. */
  async savePasswordLink(transaction: EntityManager, link: PasswordLink): Promise<void> {
    await transaction.upsert(PasswordLink, link, ['userId']);
  }

  async findPasswordLink(
    digest: string,
    now: Date,
    transaction = this.database.manager,
  ): Promise<LiveLink | undefined> {
    return (await transaction.query<LiveLink[]>(LIVE_PASSWORD_LINK, [digest, now]))[0];
  }

  async removePasswordLink(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.delete(PasswordLink, { userId });
  }
}

import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, LessThan } from 'typeorm';
import { Token } from '../accounts/token.entity.js';
import { AuthorizationCode } from './authorization-code.entity.js';

export type HeldCode = AuthorizationCode & { granter: Pick<Token, 'userId' | 'expiresAt'> };

@Injectable()
export class CodesRepository {
  constructor(private readonly database: DataSource) {}

  async add(transaction: EntityManager, code: AuthorizationCode): Promise<void> {
    await transaction.insert(AuthorizationCode, code);
  }

  /** Locks its user, so that a second use, a new password or a suspension comes wholly before this or after. */
  async hold(transaction: EntityManager, digest: string): Promise<HeldCode | null> {
    const [user] = await transaction.query<{ suspended: boolean }[]>(
      `SELECT suspended FROM users WHERE id = (
         SELECT user_id FROM authorization_codes c JOIN tokens t ON t.id = granted_by WHERE c.digest = $1
       ) FOR UPDATE`,
      [digest],
    );
    const code =
      user?.suspended === false ? await transaction.findOneBy(AuthorizationCode, { digest }) : null;
    const granter = code && (await transaction.findOneBy(Token, { id: code.grantedBy }));
    return granter && Object.assign(code, { granter });
  }

  async markUsed(transaction: EntityManager, id: string): Promise<void> {
    await transaction.update(AuthorizationCode, { id }, { used: true });
  }

  /** From now on it lasts as long as the token that it gave, and not the one that consented. */
  async tieToItsToken(transaction: EntityManager, id: string): Promise<void> {
    await transaction.update(AuthorizationCode, { id }, { grantedBy: id });
  }

  async removeExpiredBefore(time: Date): Promise<void> {
    await this.database.manager.delete(AuthorizationCode, { expiresAt: LessThan(time) });
  }
}

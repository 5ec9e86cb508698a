import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Problem } from '../platform/problems/problem.js';
import type { PasswordChange, Session } from './accounts.dto.js';
import type { Caller } from './caller.js';
import { PasswordCheckService } from './password-check.service.js';
import { hashPassword } from './passwords.js';
import { TokensService } from './tokens.service.js';
import { lockAccount, UsersRepository } from './users.repository.js';

export const WITH_MY_PASSWORD = ['wrong-password', 'too-many-requests'] as const;

type PasswordListener = (transaction: EntityManager, userId: string) => Promise<void>;

@Injectable()
export class CredentialsService {
  private readonly listeners: PasswordListener[] = [];

  constructor(
    private readonly database: DataSource,
    private readonly passwordCheck: PasswordCheckService,
    private readonly tokens: TokensService,
    private readonly users: UsersRepository,
  ) {}

  /** What `listener` writes commits with each change or reset of a password. */
  onNewPassword(listener: PasswordListener): void {
    this.listeners.push(listener);
  }

  /** Guards the acts that a stolen token must not be enough for. */
  async confirm(me: Caller, password: string, ip: string): Promise<void> {
    if (await this.passwordCheck.userWith({ id: me.id }, password, { address: ip })) return;
    // Not a 401, on which a client would throw away a good token.
    throw new Problem('wrong-password', 'That is not your password.');
  }

  /** Revokes all of the user's tokens too. */
  async replacePassword(
    userId: string,
    password: string,
    within = this.database.manager,
  ): Promise<void> {
    const hash = await hashPassword(password);
    await within.transaction((transaction) => this.store(transaction, userId, hash));
  }

  async changePassword(me: Caller, change: PasswordChange, ip: string): Promise<Session> {
    await this.confirm(me, change.password, ip);
    const hash = await hashPassword(change.newPassword);
    return this.database.transaction(async (transaction) => {
      await lockAccount(transaction, me);
      await this.store(transaction, me.id, hash);
      const token = await this.tokens.issue(transaction, me.id);
      return { user: { id: me.id, name: me.name }, token };
    });
  }

  private async store(
    transaction: EntityManager,
    userId: string,
    passwordHash: string,
  ): Promise<void> {
    if (!(await this.users.update(userId, { passwordHash }, transaction))) {
      throw new Problem('not-found', 'This account was deleted.');
    }
    await this.tokens.revokeAll(transaction, userId);
    for (const listener of this.listeners) await listener(transaction, userId);
  }
}

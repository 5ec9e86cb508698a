import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Hints, topic } from '../platform/hints.js';
import { Problem } from '../platform/problems/problem.js';
import { lockAccount } from './account-lock.js';
import type { PasswordChange, Session } from './accounts.dto.js';
import type { Caller } from './caller.js';
import { PasswordCheck } from './password-check.js';
import { hashPassword } from './passwords.js';
import { storePassword } from './store-password.js';
import { Tokens } from './tokens.js';

export const WITH_MY_PASSWORD = ['wrong-password', 'too-many-requests'] as const;

@Injectable()
export class Credentials {
  constructor(
    private readonly database: DataSource,
    private readonly passwordCheck: PasswordCheck,
    private readonly tokens: Tokens,
    private readonly hints: Hints,
  ) {}

  /** Guards the acts that a stolen token must not be enough for. */
  async confirm(me: Caller, password: string, ip: string): Promise<void> {
    if (await this.passwordCheck.userWith({ id: me.id }, password, ip)) return;
    // Not a 401, on which a client would throw away a good token.
    throw new Problem('wrong-password', 'That is not your password.');
  }

  /** Revokes all of the user's tokens too. */
  async replacePassword(
    userId: string,
    password: string,
    transaction?: EntityManager,
  ): Promise<void> {
    const hash = await hashPassword(password);
    const store = (within: EntityManager): Promise<boolean> => storePassword(within, userId, hash);
    const stored = await (transaction ? store(transaction) : this.database.transaction(store));
    if (!stored) throw new Problem('not-found', 'This account was deleted.');
  }

  async changePassword(me: Caller, change: PasswordChange, ip: string): Promise<Session> {
    await this.confirm(me, change.password, ip);
    const hash = await hashPassword(change.newPassword);
    const session = await this.database.transaction(async (transaction) => {
      await lockAccount(transaction, me);
      await storePassword(transaction, me.id, hash);
      const token = await this.tokens.issue(transaction, me.id);
      return { user: { id: me.id, name: me.name }, token };
    });
    this.hints.send(topic.tokensOf(me.id));
    return session;
  }
}

import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { DataSource } from 'typeorm';
import { v7 as uuid } from 'uuid';
import { violates } from '../platform/database/failures.js';
import { Problem } from '../platform/problems/problem.js';
import { Time } from '../platform/time.js';
import type { Session, SignIn, SignUp } from './accounts.dto.js';
import { nameKey } from './names.js';
import { PasswordCheck } from './password-check.js';
import { hashPassword } from './passwords.js';
import { Tokens } from './tokens.js';
import { User } from './user.entity.js';

@Injectable()
export class Accounts {
  constructor(
    private readonly database: DataSource,
    private readonly passwordCheck: PasswordCheck,
    private readonly tokens: Tokens,
    private readonly time: Time,
  ) {}

  async signUp({ name, password }: SignUp): Promise<Session> {
    const id = uuid();
    const passwordHash = await hashPassword(password);
    const user = { id, name, nameKey: nameKey(name), passwordHash, createdAt: this.time.now() };
    return this.database.transaction(async (transaction) => {
      await transaction.insert(User, user).catch(refuseTakenName(name));
      return { user: { id, name }, token: await this.tokens.issue(transaction, id) };
    });
  }

  async signIn({ name, password }: SignIn, address: string): Promise<Session> {
    const user = await this.passwordCheck.userWith(name, password, address);
    const token = await this.tokens.issue(this.database.manager, user.id);
    return { user: { id: user.id, name: user.name ?? name }, token };
  }

  /** A name is too short to be mistaken for an id. */
  find(nameOrId: string): Promise<User | null> {
    const where = isUUID(nameOrId) ? { id: nameOrId } : { nameKey: nameKey(nameOrId) };
    return this.database.manager.findOneBy(User, where);
  }

  async require(nameOrId: string): Promise<User> {
    const user = await this.find(nameOrId);
    if (!user?.name) throw new Problem('not-found', `There is no user called ${nameOrId}.`);
    return user;
  }
}

function refuseTakenName(name: string): (error: unknown) => never {
  return (error) => {
    if (!violates(error, 'users_name_key_key')) throw error;
    throw new Problem('name-taken', `The name ${name} is taken. Choose another.`);
  };
}

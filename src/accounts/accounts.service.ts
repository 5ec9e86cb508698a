import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { DataSource, type EntityManager } from 'typeorm';
import { idIn, type Page, PAGE_SIZE, pageOf } from '../platform/http/pages.js';
import { Problem } from '../platform/problems/problem.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import type {
  Account,
  AccountChange,
  Session,
  SignIn,
  UserDto,
  UsersQuery,
} from './accounts.dto.js';
import { type Caller, requireUnmuted } from './caller.js';
import { KnownDevicesRepository } from './known-devices.repository.js';
import { nameKey } from './names.js';
import { NamesRepository } from './names.repository.js';
import { PasswordCheckService } from './password-check.service.js';
import { TokensService } from './tokens.service.js';
import type { User } from './user.entity.js';
import { lockAccount, UsersRepository } from './users.repository.js';

const RENAMES: Limit = { of: 'changes of name', most: 10, seconds: 24 * 60 * 60 };

export type NamedUser = User & { name: string };

@Injectable()
export class AccountsService {
  constructor(
    private readonly database: DataSource,
    private readonly users: UsersRepository,
    private readonly names: NamesRepository,
    private readonly devices: KnownDevicesRepository,
    private readonly passwordCheck: PasswordCheckService,
    private readonly tokens: TokensService,
    private readonly throttle: Throttle,
  ) {}

  async signIn({ name, password, device }: SignIn, address: string): Promise<Session> {
    const source = { address, device };
    const user = await this.passwordCheck.userWith({ nameKey: nameKey(name) }, password, source);
    if (!user) throw wrongNameOrPassword();
    if (user.suspended) {
      const reason = user.suspensionReason ? ` The reason: ${user.suspensionReason}` : '';
      throw new Problem('suspended', `The host has suspended this account.${reason}`);
    }
    return this.database.transaction(async (transaction) => {
      // The check is slow, and the password may have changed meanwhile.
      if (!(await this.users.stillHasPassword(transaction, user))) throw wrongNameOrPassword();
      await this.devices.remember(transaction, user.id, source);
      const token = await this.tokens.issue(transaction, user.id);
      return { user: { id: user.id, name: user.name ?? name }, token };
    });
  }

  async change(me: Caller, { name, isBot }: AccountChange): Promise<Account> {
    if (name !== undefined) {
      requireUnmuted(me);
      await this.throttle.enforce(RENAMES, me.id);
    }
    await this.database.transaction(async (transaction) => {
      await lockAccount(transaction, me);
      if (isBot !== undefined) await this.users.update(me.id, { isBot }, transaction);
      if (name !== undefined) await this.rename(transaction, me.id, name);
    });
    return {
      id: me.id,
      name: name ?? me.name,
      isBot: isBot ?? me.isBot,
      isHost: me.isHost,
      muted: me.muted,
    };
  }

  async rename(transaction: EntityManager, userId: string, name: string): Promise<void> {
    if (await this.users.update(userId, { name, nameKey: nameKey(name) }, transaction))
      await this.names.claim(transaction, userId, name);
  }

  /** Leaves a nameless row for the user's seats to point at. The caller holds the account's lock. */
  async erase(transaction: EntityManager, userId: string): Promise<void> {
    const noVacation = { awayUntil: null, vacationYear: null, vacationSecondsUsed: 0 };
    const nobody = {
      name: null,
      nameKey: null,
      passwordHash: null,
      isHost: false,
      suspensionReason: null,
      ...noVacation,
    };
    await this.names.release(transaction, userId);
    await this.users.update(userId, nobody, transaction);
    await this.devices.erase(transaction, userId);
    await this.tokens.revokeAll(transaction, userId);
  }

  async search(query: UsersQuery): Promise<Page<UserDto>> {
    const limit = query.limit ?? PAGE_SIZE;
    const users = await this.users.withNameLike(nameKey(query.name), idIn(query), limit + 1);
    return pageOf(users, limit, ({ id }) => id);
  }

  /** A name is too short to be mistaken for an id. */
  find(nameOrId: string): Promise<User | null> {
    const where = isUUID(nameOrId) ? { id: nameOrId } : { nameKey: nameKey(nameOrId) };
    return this.users.findBy(where);
  }

  /** To other players, a suspended user is not there. */
  async require(nameOrId: string, { evenSuspended = false } = {}): Promise<NamedUser> {
    const user = await this.find(nameOrId);
    if (!user?.name || (user.suspended && !evenSuspended))
      throw new Problem('not-found', `There is no user called ${nameOrId}.`);
    return Object.assign(user, { name: user.name });
  }
}

function wrongNameOrPassword(): Problem {
  return new Problem('unauthenticated', 'The name or the password is wrong.');
}

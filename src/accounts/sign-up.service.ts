import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { v7 as uuid } from 'uuid';
import { Problem } from '../platform/problems/problem.js';
import { Settings } from '../platform/settings.js';
import { networkOf } from '../platform/throttle/network.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { Time } from '../platform/time.js';
import type { Session, SignUp } from './accounts.dto.js';
import { KnownDevicesRepository } from './known-devices.repository.js';
import { nameKey } from './names.js';
import { hashPassword } from './passwords.js';
import { TokensService } from './tokens.service.js';
import type { User } from './user.entity.js';
import { UsersRepository } from './users.repository.js';

const SIGN_UPS: Limit = { of: 'sign-ups from this address', most: 60, seconds: 60 * 60 };

/** Uses up one admission of an invite code, and answers `false` if it has none to give. */
export type Admit = (transaction: EntityManager, code: string) => Promise<boolean>;

/** Decides who may have an account, as the host has chosen. */
@Injectable()
export class SignUpService {
  private readonly admissions: Admit[] = [];

  constructor(
    private readonly database: DataSource,
    private readonly users: UsersRepository,
    private readonly devices: KnownDevicesRepository,
    private readonly tokens: TokensService,
    private readonly throttle: Throttle,
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  /** For a feature that gives out invite codes. */
  admitBy(admit: Admit): void {
    this.admissions.push(admit);
  }

  async signUp({ name, password, invite, device }: SignUp, address: string): Promise<Session> {
    const { signUp } = this.settings;
    if (signUp === 'closed') throw closed('Sign-up is closed. Ask the host for an account.');
    if (signUp === 'invited' && !invite) {
      throw closed("Sign-up is by invitation. Ask a player for their table's link.");
    }
    await this.throttle.enforce(SIGN_UPS, networkOf(address));
    const user = await this.newUser(name, password);
    return this.database.transaction(async (transaction) => {
      if (signUp === 'invited') await this.admit(transaction, invite ?? '');
      await this.users.insert(transaction, user);
      await this.devices.remember(transaction, user.id, { address, device });
      return { user: { id: user.id, name }, token: await this.tokens.issue(transaction, user.id) };
    });
  }

  /** For the host, whom no rule of sign-up binds. */
  async add({ name, password }: SignUp): Promise<void> {
    await this.users.insert(this.database.manager, await this.newUser(name, password));
  }

  private async newUser(name: string, password: string): Promise<Partial<User> & { id: string }> {
    const passwordHash = await hashPassword(password);
    return { id: uuid(), name, nameKey: nameKey(name), passwordHash, createdAt: this.time.now() };
  }

  private async admit(transaction: EntityManager, code: string): Promise<void> {
    for (const admit of this.admissions) if (await admit(transaction, code)) return;
    throw closed('That link admits nobody any more. Ask for a new one.');
  }
}

function closed(detail: string): Problem {
  return new Problem('sign-up-closed', detail);
}

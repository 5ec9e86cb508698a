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
import { NamesRepository } from './names.repository.js';
import { hashPassword } from './passwords.js';
import { TokensService } from './tokens.service.js';
import type { User } from './user.entity.js';
import { UsersRepository } from './users.repository.js';

const SIGN_UPS: Limit = { of: 'sign-ups from this address', most: 60, seconds: 60 * 60 };

/** Uses up one admission of an invite code, and answers `false` if it has none to give. */
export type Admit = (transaction: EntityManager, code: string) => Promise<boolean>;

type NewUser = Partial<User> & { id: string; name: string };

/** Decides who may have an account, as the host has chosen. */
@Injectable()
export class SignUpService {
  private readonly admissions: Partial<Record<'host' | 'player', Admit>> = {};

  constructor(
    private readonly database: DataSource,
    private readonly users: UsersRepository,
    private readonly names: NamesRepository,
    private readonly devices: KnownDevicesRepository,
    private readonly tokens: TokensService,
    private readonly throttle: Throttle,
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  /** For a feature that gives out invite codes. */
  admitBy(inviter: 'host' | 'player', admit: Admit): void {
    this.admissions[inviter] = admit;
  }

  async signUp({ name, password, invite, device }: SignUp, address: string): Promise<Session> {
    const { signUp } = this.settings;
    if (signUp === 'closed' && !invite)
      throw closed('Sign-up is closed. Ask the host for an account.');
    if (signUp === 'invited' && !invite) {
      throw closed("Sign-up is by invitation. Ask a player for their table's link.");
    }
    await this.throttle.enforce(SIGN_UPS, networkOf(address));
    const user = await this.newUser(name, password);
    return this.database.transaction(async (transaction) => {
      if (invite) await this.admit(transaction, invite);
      await this.insert(transaction, user);
      await this.devices.remember(transaction, user.id, { address, device });
      return { user: { id: user.id, name }, token: await this.tokens.issue(transaction, user.id) };
    });
  }

  /** For the host, whom no rule of sign-up binds. */
  async add({ name, password }: SignUp): Promise<string> {
    const user = await this.newUser(name, password);
    await this.database.transaction((transaction) => this.insert(transaction, user));
    return user.id;
  }

  private async insert(transaction: EntityManager, user: NewUser): Promise<void> {
    await this.users.insert(transaction, user);
    await this.names.claim(transaction, user.id, user.name);
  }

  private async newUser(name: string, password: string): Promise<NewUser> {
    const passwordHash = await hashPassword(password);
    return { id: uuid(), name, nameKey: nameKey(name), passwordHash, createdAt: this.time.now() };
  }

  private async admit(transaction: EntityManager, code: string): Promise<void> {
    const { signUp } = this.settings;
    // A host's link works under every rule, and counts its uses even where nobody needs it.
    if ((await this.admissions.host?.(transaction, code)) || signUp === 'open') return;
    if (signUp === 'closed') throw closed('Sign-up is closed. Ask the host for a link that works.');
    if (await this.admissions.player?.(transaction, code)) return;
    throw closed('That link admits nobody any more. Ask for a new one.');
  }
}

function closed(detail: string): Problem {
  return new Problem('sign-up-closed', detail);
}

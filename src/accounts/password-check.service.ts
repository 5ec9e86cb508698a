import { Injectable } from '@nestjs/common';
import { NIL as FIRST_ID } from 'uuid';
import { networkOf } from '../platform/throttle/network.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { KnownDevicesRepository, type Source } from './known-devices.repository.js';
import { passwordFits } from './passwords.js';
import type { User } from './user.entity.js';
import { UsersRepository } from './users.repository.js';

const FROM_ONE_PLACE: Limit = { of: 'wrong passwords', most: 10, seconds: 15 * 60 };
// Counted apart, so that strangers cannot lock out a place from which the user has signed in before.
const FROM_STRANGERS: Limit = { of: 'wrong passwords for this name', most: 100, seconds: 60 * 60 };
const FROM_KNOWN_PLACES: Limit = { ...FROM_STRANGERS, of: 'wrong passwords for this account' };

@Injectable()
export class PasswordCheckService {
  constructor(
    private readonly users: UsersRepository,
    private readonly devices: KnownDevicesRepository,
    private readonly throttle: Throttle,
  ) {}

  /** Each try is counted before it is checked, so that parallel guesses gain nothing. */
  async userWith(
    who: { id: string } | { nameKey: string },
    password: string,
    source: Source,
  ): Promise<User | null> {
    const user = await this.users.findBy(who);
    // A new password starts the counts afresh, and a new name does not.
    const account = user?.passwordHash ?? JSON.stringify(who);
    const known = await this.devices.recognise(user?.id ?? FIRST_ID, source);
    const place = `${known ?? networkOf(source.address)} ${account}`;
    // Whoever is asked for by id has shown a token, and so is no stranger either.
    const fromAll = known || 'id' in who ? FROM_KNOWN_PLACES : FROM_STRANGERS;

    await this.throttle.enforce(FROM_ONE_PLACE, place);
    await this.throttle.enforce(fromAll, account);
    if (!user || !(await passwordFits(password, user.passwordHash))) return null;

    await this.throttle.forgive(FROM_ONE_PLACE, place);
    await this.throttle.forgive(fromAll, account);
    return user;
  }
}

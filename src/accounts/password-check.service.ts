import { Injectable } from '@nestjs/common';
import { networkOf } from '../platform/throttle/request-rate.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { passwordFits } from './passwords.js';
import type { User } from './user.entity.js';
import { UsersRepository } from './users.repository.js';

// The tight limit is per address, so that one stranger's guesses do not lock the owner out.
const FROM_ONE_ADDRESS: Limit = { of: 'wrong passwords', most: 10, seconds: 15 * 60 };
const FROM_ANYWHERE: Limit = { of: 'wrong passwords for this name', most: 100, seconds: 60 * 60 };

@Injectable()
export class PasswordCheckService {
  constructor(
    private readonly users: UsersRepository,
    private readonly throttle: Throttle,
  ) {}

  /** Each try is counted before it is checked, so that parallel guesses gain nothing. */
  async userWith(
    who: { id: string } | { nameKey: string },
    password: string,
    address: string,
  ): Promise<User | null> {
    const user = await this.users.findBy(who);
    // By id where there is one, or a change of name would start the count afresh.
    const key = user?.id ?? JSON.stringify(who);
    await this.throttle.enforce(FROM_ONE_ADDRESS, `${networkOf(address)} ${key}`);
    await this.throttle.enforce(FROM_ANYWHERE, key);

    if (!user || !(await passwordFits(password, user.passwordHash))) return null;
    await this.throttle.forgive(FROM_ONE_ADDRESS, `${networkOf(address)} ${key}`);
    await this.throttle.forgive(FROM_ANYWHERE, key);
    return user;
  }
}

import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Problem } from '../platform/problems/problem.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { nameKey } from './names.js';
import { passwordFits } from './passwords.js';
import { User } from './user.entity.js';

// The tight limit is per address, so that one stranger's guesses do not lock the owner out.
const FROM_ONE_ADDRESS: Limit = { of: 'wrong passwords', most: 10, seconds: 15 * 60 };
const FROM_ANYWHERE: Limit = { of: 'wrong passwords for this name', most: 100, seconds: 60 * 60 };

@Injectable()
export class PasswordCheck {
  constructor(
    private readonly database: DataSource,
    private readonly throttle: Throttle,
  ) {}

  /** Each try is counted before it is checked, so that parallel guesses gain nothing. */
  async userWith(name: string, password: string, address: string): Promise<User> {
    const key = nameKey(name);
    await this.throttle.enforce(FROM_ONE_ADDRESS, `${address} ${key}`);
    await this.throttle.enforce(FROM_ANYWHERE, key);

    const user = await this.database.manager.findOneBy(User, { nameKey: key });
    if (!user || !(await passwordFits(password, user.passwordHash))) {
      throw new Problem('unauthenticated', 'The name or the password is wrong.');
    }
    await this.throttle.forgive(FROM_ONE_ADDRESS, `${address} ${key}`);
    await this.throttle.forgive(FROM_ANYWHERE, key);
    return user;
  }
}

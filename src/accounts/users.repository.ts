import { Injectable } from '@nestjs/common';
import {
  Any,
  DataSource,
  type EntityManager,
  type FindOptionsWhere,
  IsNull,
  Not,
  Raw,
} from 'typeorm';
import { batched, inOrderOf } from '../platform/database/batched.js';
import { violates } from '../platform/database/failures.js';
import { PreparedDatabase } from '../platform/database/prepared-database.js';
import { Problem } from '../platform/problems/problem.js';
import type { Caller } from './caller.js';
import { Token } from './token.entity.js';
import { User } from './user.entity.js';

/** What a game shows of a user. */
export type Profile = Pick<User, 'id' | 'name' | 'isBot' | 'awayUntil' | 'suspended'>;

const PROFILES =
  'SELECT id, name, suspended, is_bot AS "isBot", away_until AS "awayUntil" FROM users WHERE id = ANY($1)';

/** A user's name as others may see it, in SQL. It is NULL for one who is deleted or suspended. */
export function publicName(users: string): string {
  return `CASE WHEN NOT ${users}.suspended THEN ${users}.name END`;
}

const SEARCH = `
  SELECT id, name FROM users
  WHERE strpos(name_key, $1) > 0 AND NOT suspended
    AND name_key > coalesce((SELECT name_key FROM users WHERE id = $2), '')
  ORDER BY name_key LIMIT $3`;

@Injectable()
export class UsersRepository {
  readonly profileOf = batched(async (ids: readonly string[]) =>
    inOrderOf(ids, await this.prepared.query<Profile[]>(PROFILES, [ids]), ({ id }) => id),
  );

  constructor(
    private readonly database: DataSource,
    private readonly prepared: PreparedDatabase,
  ) {}

  findBy(where: { id: string } | { nameKey: string }): Promise<User | null> {
    return this.database.manager.findOneBy(User, where);
  }

  /** For a host, in the order of their names. `key` is any part of one. */
  list(
    key: string,
    filter: Pick<FindOptionsWhere<User>, 'suspended' | 'muted' | 'isHost'>,
    afterId: string | null,
    limit: number,
  ): Promise<User[]> {
    const after = `coalesce((SELECT name_key FROM users WHERE id = :afterId), '')`;
    const nameKey = Raw((column) => `strpos(${column}, :key) > 0 AND ${column} > ${after}`, {
      key,
      afterId,
    });
    return this.database.manager.find(User, {
      where: { ...filter, nameKey },
      order: { nameKey: 'ASC' },
      take: limit,
    });
  }

  /** The hosts who can sign in. They stay so until the transaction ends. */
  async holdHosts(transaction: EntityManager): Promise<string[]> {
    const hosts = await transaction.find(User, {
      where: { isHost: true, suspended: false },
      order: { id: 'ASC' },
      lock: { mode: 'for_no_key_update' },
    });
    return hosts.map(({ id }) => id);
  }

  /** Those of them who are neither deleted nor suspended. */
  async living(ids: string[], transaction = this.database.manager): Promise<string[]> {
    const users = await transaction.findBy(User, {
      id: Any(ids),
      name: Not(IsNull()),
      suspended: false,
    });
    return users.map(({ id }) => id);
  }

  /** In the order of their names, from the user after `afterId` on. */
  withNameLike(
    key: string,
    afterId: string | null,
    limit: number,
  ): Promise<{ id: string; name: string }[]> {
    return this.database.query(SEARCH, [key, afterId, limit]);
  }

  /** Weaker than `lockAccount`, which also blocks every new row that refers to the user. */
  findForUpdate(transaction: EntityManager, id: string): Promise<User> {
    return transaction.findOneOrFail(User, { where: { id }, lock: { mode: 'for_no_key_update' } });
  }

  /** As `lockAccount`, for someone else's account. */
  async lockForDeletion(transaction: EntityManager, id: string): Promise<void> {
    await transaction.query('SELECT FROM users WHERE id = $1 FOR UPDATE', [id]);
  }

  async insert(transaction: EntityManager, user: Partial<User>): Promise<void> {
    await transaction.insert(User, user).catch(refuseTakenName(user));
  }

  /** Answers `false` for a deleted user, who stays as they are. */
  async update(
    id: string,
    fields: Partial<User>,
    transaction = this.database.manager,
  ): Promise<boolean> {
    const updating = transaction.update(User, { id, name: Not(IsNull()) }, fields);
    return (await updating.catch(refuseTakenName(fields))).affected === 1;
  }

  /** Locks the user, so that a new password or a deletion has either come, or waits. */
  async stillHasPassword(transaction: EntityManager, { id, passwordHash }: User): Promise<boolean> {
    const sql = 'SELECT FROM users WHERE id = $1 AND password_hash = $2 FOR SHARE';
    return (await transaction.query<unknown[]>(sql, [id, passwordHash])).length > 0;
  }
}

function refuseTakenName({ name }: Partial<User>): (error: unknown) => never {
  return (error) => {
    if (!violates(error, 'users_name_key_key')) throw error;
    throw new Problem('name-taken', `The name ${name ?? ''} is taken. Choose another.`);
  };
}

// A token is checked when its request arrives. These two close the gap between then and the write.

/** For changing the account itself. */
export function lockAccount(transaction: EntityManager, me: Caller): Promise<void> {
  return lock(transaction, me, 'UPDATE');
}

/** For storing what a deletion erases: the deletion either comes first, or waits and sees it. */
export function holdAccount(transaction: EntityManager, me: Caller): Promise<void> {
  return lock(transaction, me, 'SHARE');
}

async function lock(
  transaction: EntityManager,
  me: Caller,
  mode: 'UPDATE' | 'SHARE',
): Promise<void> {
  await transaction.query(`SELECT FROM users WHERE id = $1 FOR ${mode}`, [me.id]);
  if (!(await transaction.existsBy(Token, { id: me.tokenId }))) {
    throw new Problem('unauthenticated', 'That token has just been revoked. Sign in again.');
  }
}

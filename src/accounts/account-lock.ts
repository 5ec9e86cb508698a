// A token is checked when its request arrives. These close the gap between then and the write.

import type { EntityManager } from 'typeorm';
import { Problem } from '../platform/problems/problem.js';
import type { Caller } from './caller.js';
import { Token } from './token.entity.js';

/** For changing the account itself. Lock any table first: joining takes the two in that order. */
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
  strength: 'UPDATE' | 'SHARE',
): Promise<void> {
  await transaction.query(`SELECT FROM users WHERE id = $1 FOR ${strength}`, [me.id]);
  if (!(await transaction.existsBy(Token, { id: me.tokenId }))) {
    throw new Problem('unauthenticated', 'That token has just been revoked. Sign in again.');
  }
}

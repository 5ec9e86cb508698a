import { Injectable } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import { Problem } from '../platform/problems/problem.js';
import { NameSkeleton } from './skeleton.entity.js';
import { isReserved, skeletonsOf } from './skeletons.js';

const LOCK = `SELECT pg_advisory_xact_lock(hashtextextended('goat-n-goat name ' || skeleton, 0)) FROM unnest($1::text[]) AS skeleton`;

/** Keeps anyone from taking a name that passes for another's. */
@Injectable()
export class NamesRepository {
  /** Call it in the transaction that gives the user this name. */
  async claim(transaction: EntityManager, userId: string, name: string): Promise<void> {
    const wanted = skeletonsOf(name).sort();
    await transaction.query(LOCK, [wanted]);
    const holders = await transaction.findBy(NameSkeleton, { skeleton: Any(wanted) });
    // A name from before this check goes on working, in another letter case too.
    const isOwn = (skeleton: string): boolean =>
      holders.some((each) => each.userId === userId && each.skeleton === skeleton);
    if (isReserved(name) && !wanted.every(isOwn)) {
      throw new Problem('name-taken', `The site itself uses the name ${name}. Choose another.`);
    }
    if (holders.some(({ skeleton }) => !isOwn(skeleton))) {
      throw new Problem(
        'name-taken',
        `The name ${name} looks too much like one that is taken. Choose another.`,
      );
    }
    await this.release(transaction, userId);
    await transaction.insert(
      NameSkeleton,
      wanted.map((skeleton) => ({ userId, skeleton })),
    );
  }

  async release(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.delete(NameSkeleton, { userId });
  }
}

import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { v7 as uuid } from 'uuid';

/** Work that is still to be done. It commits with its cause, so no crash can lose it. */
@Entity('jobs')
@Index(['kind', 'userId', 'dueAt', 'id'])
export class Job<Data extends object = object> {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  kind!: string;

  /** Whose share of the workers it uses. */
  @Column('uuid')
  userId!: string;

  /** Only ids and fixed words, so that deleting an account need not look here. */
  @Column('json')
  data!: Data;

  /** By the database's clock. While a server works on the job, this is the end of its lease. */
  @Column('timestamptz')
  dueAt!: Date;

  /** When `dueAt` was set, if that was by the clock. A time ahead shows that the clock has gone back. */
  @Column('timestamptz', { nullable: true })
  delayedAt!: Date | null;

  /** How often it was taken and not finished. */
  @Column('smallint')
  attempts!: number;
}

/** In place of a user, for the server's own work. */
export const NOBODY = '00000000-0000-0000-0000-000000000000';

const AT_ONCE = new Date(0);

export function newJob<Data extends object>(kind: string, userId: string, data: Data): Job<Data> {
  return { id: uuid(), kind, userId, data, dueAt: AT_ONCE, delayedAt: null, attempts: 0 };
}

import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { PreparedDatabase } from '../database/prepared-database.js';
import type { Job } from './job.entity.js';

export type LeasedJob<Data extends object = object> = Pick<Job<Data>, 'id' | 'userId' | 'data'>;

export interface Lease {
  kind: string;
  seconds: number;
  most: number;
  mostPerUser: number;
  /** How many jobs each user has under way already. */
  running: Record<string, number>;
  /** The user who was served last. The others come first. */
  afterUser: string;
}

const ADD = `
  INSERT INTO jobs (id, kind, user_id, data, delayed_at, due_at, attempts)
  SELECT id, kind, "userId", data, now(),
    CASE WHEN wait > 0 THEN now() + make_interval(secs => wait) ELSE "dueAt" END, 0
  FROM json_to_recordset($1)
    AS (id uuid, kind text, "userId" uuid, data json, "dueAt" timestamptz, wait float8)`;

const DUE = 'jobs WHERE kind = $1 AND due_at <= now()';

/** The next user with a job that is due, and after the last one the first again. */
function userAfter(userId: string): string {
  return `coalesce(
    (SELECT user_id FROM ${DUE} AND user_id > ${userId} ORDER BY user_id LIMIT 1),
    (SELECT user_id FROM ${DUE} ORDER BY user_id LIMIT 1))`;
}

// Every user's first job comes before anyone's second. It steps from user to user, so a long queue
// costs no more than a short one. Once locked, a job is looked at again, by its id alone, in case
// another server has just taken it. One that keeps failing is left alone for twice as long each time.
const LEASE = `
  WITH RECURSIVE waiting (id) AS (
    SELECT ${userAfter('$6')} UNION SELECT ${userAfter('waiting.id')} FROM waiting
  ), due AS (
    SELECT job.id, user_id, coalesce(($5::jsonb ->> user_id::text)::integer, 0)
      + row_number() OVER (PARTITION BY user_id ORDER BY due_at, job.id) AS place
    FROM (SELECT id FROM waiting LIMIT $3::integer + $7::integer) next, LATERAL (
      SELECT id, user_id, due_at FROM ${DUE} AND user_id = next.id ORDER BY due_at, id LIMIT least($3, $4::integer)
    ) job
  ), chosen AS (
    SELECT id, row_number() OVER (ORDER BY place, user_id <= $6, user_id) AS turn
    FROM due WHERE place <= $4 ORDER BY turn LIMIT $3
  ), leased AS (
    UPDATE jobs SET attempts = least(attempts + 1, 8),
      delayed_at = now(), due_at = now() + make_interval(secs => $2 * 2 ^ attempts)
    WHERE id = ANY(ARRAY(
      SELECT id FROM jobs WHERE id = ANY(ARRAY(SELECT id FROM chosen)) AND now() - due_at >= '0'
      FOR UPDATE SKIP LOCKED
    ))
    RETURNING id, user_id AS "userId", data
  )
  SELECT leased.* FROM leased JOIN chosen USING (id) ORDER BY turn`;

const KINDS_DUE = `
  SELECT wanted FROM unnest($1::text[]) AS wanted
  WHERE (SELECT true FROM jobs WHERE kind = wanted AND due_at <= now() LIMIT 1)`;

@Injectable()
export class JobsRepository {
  constructor(private readonly database: PreparedDatabase) {}

  /** `wait` is in seconds. */
  async add(transaction: EntityManager, jobs: (Job & { wait?: number })[]): Promise<void> {
    if (jobs.length > 0) await transaction.query(ADD, [JSON.stringify(jobs)]);
  }

  async kindsDue(kinds: string[]): Promise<string[]> {
    const rows = await this.database.query<{ wanted: string }[]>(KINDS_DUE, [kinds]);
    return rows.map(({ wanted }) => wanted);
  }

  lease({ kind, seconds, most, mostPerUser, running, afterUser }: Lease): Promise<LeasedJob[]> {
    const busyUsers = Object.keys(running).length;
    return this.database.query(LEASE, [
      kind,
      seconds,
      most,
      mostPerUser,
      running,
      afterUser,
      busyUsers,
    ]);
  }

  async postpone(id: string, seconds: number): Promise<void> {
    await this.database.query(
      'UPDATE jobs SET delayed_at = now(), due_at = now() + make_interval(secs => $2), attempts = 0 WHERE id = $1',
      [id, seconds],
    );
  }

  /** Or a clock that was a month ahead for a moment would delay those jobs by a month. */
  async restartDelaysBegunInTheFuture(): Promise<void> {
    await this.database.query(`
      UPDATE jobs SET delayed_at = now(), due_at = now() + (due_at - delayed_at)
      WHERE delayed_at > now() + interval '5 seconds'`);
  }

  /** Answers with those that were still there. Work that must happen once ends its jobs itself. */
  async remove<Done extends { id: string }>(
    jobs: readonly Done[],
    transaction = this.database.manager,
  ): Promise<Done[]> {
    const [rows] = await transaction.query<[{ id: string }[]]>(
      'DELETE FROM jobs WHERE id = ANY($1) RETURNING id',
      [jobs.map(({ id }) => id)],
    );
    const removed = new Set(rows.map(({ id }) => id));
    return jobs.filter(({ id }) => removed.has(id));
  }

  /** `untilNow` leaves out those that are under way, or wait for a later time. */
  async count(kinds: string[], { untilNow = false } = {}): Promise<number> {
    const [{ count }] = await this.database.query<[{ count: number }]>(
      'SELECT count(*)::integer FROM jobs WHERE kind = ANY($1) AND (due_at <= now() OR NOT $2)',
      [kinds, untilNow],
    );
    return count;
  }
}

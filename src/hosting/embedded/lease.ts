import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { type Cluster, failure } from './cluster.js';
import { isRunning, startPostmaster, stopPostmaster } from './postmaster.js';

// A lease is a connection that holds this advisory lock, shared. PostgreSQL thus counts the
// processes that use it, and forgets one that was killed.
const LOCK = "hashtext('goat-n-goat'), hashtext('lease')";

/** Recovery after a crash can be slow. */
const START_TIMEOUT_MS = 120_000;
/** A killed PostgreSQL's children block a new one until they notice, so early starts may fail. */
const MAX_STARTS = 6;
const SHUT_DOWN = '57P01';

/** Connects, and starts PostgreSQL if no other process has. */
export async function takeLease(cluster: Cluster, url: string): Promise<pg.Client> {
  let deadline = Date.now() + START_TIMEOUT_MS;
  let child: ChildProcess | undefined;
  let starts = 0;
  let nextStart = 0;
  for (;;) {
    const lease = await tryLease(url);
    if (lease instanceof pg.Client) return lease;
    // We waited for the last user to leave, and its backup may have taken any time.
    if ((lease as pg.DatabaseError).code === SHUT_DOWN) deadline = Date.now() + START_TIMEOUT_MS;

    if (isRefusal(lease) || Date.now() > deadline) {
      if (isAlive(child)) await stopPostmaster(cluster);
      throw failure(cluster, `did not accept a connection (${lease.message})`);
    }
    if (!isAlive(child) && !isRunning(cluster) && Date.now() >= nextStart) {
      if (starts === MAX_STARTS) throw failure(cluster, 'could not start');
      nextStart = Date.now() + 50 * 2 ** starts++;
      child = startPostmaster(cluster);
    }
    await sleep(25);
  }
}

/** Gives the lease back, and calls `shutDown` if it was the last. */
export async function returnLease(lease: pg.Client, shutDown: () => Promise<void>): Promise<void> {
  try {
    // The exclusive lock holds newcomers off until PostgreSQL is down; they then start it anew.
    if (await tryLockOutOthers(lease)) await shutDown();
  } finally {
    await lease.end();
  }
}

async function tryLease(url: string): Promise<pg.Client | Error> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // Whoever holds the lease hears of a lost connection by its 'end'.
  client.on('error', () => undefined);
  try {
    await client.connect();
    await client.query(`SELECT pg_advisory_lock_shared(${LOCK})`);
    return client;
  } catch (error) {
    await client.end();
    return error as Error;
  }
}

async function tryLockOutOthers(lease: pg.Client): Promise<boolean> {
  try {
    // Unlock first, or two that leave together would each count on the other.
    await lease.query(`SELECT pg_advisory_unlock_shared(${LOCK})`);
    const { rows } = await lease.query<{ alone: boolean }>(
      `SELECT pg_try_advisory_lock(${LOCK}) AS alone`,
    );
    return rows[0]?.alone === true;
  } catch {
    // PostgreSQL is down already.
    return false;
  }
}

/** Class 57 is "starting up" or "shutting down". Waiting mends no other answer. */
function isRefusal(error: Error): boolean {
  return error instanceof pg.DatabaseError && !error.code?.startsWith('57');
}

function isAlive(child: ChildProcess | undefined): boolean {
  return child?.exitCode === null && child.signalCode === null;
}

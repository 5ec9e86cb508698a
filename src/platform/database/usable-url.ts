import type pg from 'pg';
import { HostError } from '../host-error.js';
import { openClient, unreachable } from './connection.js';
import { urlsToTry } from './tls.js';

const NO_TLS = 'The server does not support SSL connections';
/** How pg_hba.conf and PgBouncer refuse a connection for having TLS, or for lacking it. */
const REFUSALS = ['28000', '08P01'];
/** A pooler's other clients can hide it for one round by chance, but not for this many. */
const ROUNDS = 8;

/**
 * Tries the host's URL, and answers with the one that every connection of this process then uses.
 * So a process that has begun with TLS never goes on without it.
 */
export async function usableUrl(given: string, env = process.env): Promise<string> {
  try {
    const { url, client } = await firstAccepted(urlsToTry(given, env));
    if (await sharesSessions(client, url).finally(() => client.end())) {
      throw new HostError(
        'DATABASE_URL leads to a pooler in transaction mode. Connect directly, or through a pool in session mode.',
      );
    }
    return url;
  } catch (error) {
    throw error instanceof HostError ? error : unreachable(error);
  }
}

async function firstAccepted(urls: string[]): Promise<{ url: string; client: pg.Client }> {
  const errors: Error[] = [];
  for (const url of urls) {
    try {
      return { url, client: await openClient(url) };
    } catch (error) {
      const { message, code = '' } = error as pg.DatabaseError;
      if (message !== NO_TLS && !REFUSALS.includes(code)) throw error;
      errors.push(error as Error);
    }
  }
  throw unreachable(errors.find(({ message }) => message !== NO_TLS) ?? errors[0]);
}

/** Only reads, since a setting or a lock would stay behind for the pool's other clients. */
async function sharesSessions(first: pg.Client, url: string): Promise<boolean> {
  const firstPid = await backendOf(first);
  // A pooler makes up the process id that it greets a client with.
  if (firstPid === (first as pg.Client & { processID: number }).processID) return false;
  const second = await openClient(url);
  try {
    const secondPid = await backendOf(second);
    for (let round = 0; round < ROUNDS; round++) {
      // Twice each, or two backends that are handed out in turn would look like two sessions.
      for (const client of [second, first, first, second]) {
        if ((await backendOf(client)) !== (client === first ? firstPid : secondPid)) return true;
      }
    }
    return firstPid === secondPid;
  } finally {
    await second.end();
  }
}

async function backendOf(client: pg.Client): Promise<number | undefined> {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return rows[0]?.pid;
}

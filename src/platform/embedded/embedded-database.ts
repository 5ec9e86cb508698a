import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { HostError } from '../host-error.js';
import { type Cluster, prepareCluster } from './cluster.js';
import { returnLease, takeLease } from './lease.js';
import { type Address, addressOf } from './socket.js';

const RETRY_MS = 1000;

export interface EmbeddedOptions {
  dataDir: string;
  postgresBin?: string | null;
  /** Hears, in one line, of trouble after the start. */
  warn?: (message: string) => void;
}

export interface EmbeddedDatabase {
  /** A superuser's URL, which stays the same when PostgreSQL is started again. */
  url: string;
  /** Lets go of the database. The last process to do so stops PostgreSQL. */
  stop(): Promise<void>;
}

/** Creates, starts or joins the private PostgreSQL in `dataDir`, and keeps it up until stop(). */
export async function openEmbeddedDatabase(options: EmbeddedOptions): Promise<EmbeddedDatabase> {
  if (process.platform === 'win32') {
    throw new HostError('The embedded database needs Linux, macOS or WSL: set DATABASE_URL.');
  }
  const dataDir = resolve(options.dataDir);
  let address: Address | undefined;
  try {
    const cluster = await prepareCluster(dataDir, options.postgresBin ?? null);
    address = addressOf(cluster);
    return keepUp(cluster, address, await takeLease(cluster, address.url), options.warn);
  } catch (error) {
    address?.release();
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    throw new HostError(`Cannot keep a database in DATA_DIR (${dataDir}): ${message}.`);
  }
}

function keepUp(
  cluster: Cluster,
  address: Address,
  firstLease: pg.Client,
  warn: EmbeddedOptions['warn'],
): EmbeddedDatabase {
  let lease = Promise.resolve<pg.Client | null>(watch(firstLease));
  let stopping: Promise<void> | undefined;

  function watch(client: pg.Client): pg.Client {
    return client.once('end', () => {
      if (!stopping) lease = renew();
    });
  }

  async function renew(): Promise<pg.Client | null> {
    warn?.('The embedded database went away; starting it again.');
    while (!stopping) {
      try {
        return watch(await takeLease(cluster, address.url));
      } catch (error) {
        warn?.((error as Error).message);
        await sleep(RETRY_MS);
      }
    }
    return null;
  }

  async function stop(): Promise<void> {
    try {
      const held = await lease;
      if (held) await returnLease(cluster, held);
    } finally {
      address.release();
    }
  }

  return { url: address.url, stop: () => (stopping ??= stop()) };
}

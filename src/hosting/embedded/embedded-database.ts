import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { HostError } from '../../platform/host-error.js';
import { type Cluster, prepareCluster } from './cluster.js';
import { backupFolder, renewLastBackup } from './last-backup.js';
import { returnLease, takeLease } from './lease.js';
import { stopPostmaster } from './postmaster.js';
import { type Address, addressOf } from './socket.js';

const RETRY_MS = 1000;

export interface EmbeddedOptions {
  dataDir: string;
  postgresBin?: string | null;
  /** Hears, in one line, of trouble after the start. */
  warn?: (message: string) => void;
  /** Called if this process is the last to leave. Answers whether there was anything to back up. */
  backUpAtStop?: (url: string, file: string) => Promise<boolean>;
}

export interface EmbeddedDatabase {
  /** A superuser's URL, which stays the same when PostgreSQL is started again. */
  url: string;
  /** The folder for its automatic backups. */
  backups: string;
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
    return keepUp(cluster, address, await takeLease(cluster, address.url), options);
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
  { warn, backUpAtStop }: EmbeddedOptions,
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

  async function shutDown(held: pg.Client): Promise<void> {
    const backUp = backUpAtStop?.bind(null, address.url);
    const stopped = backUp && (await renewLastBackup(cluster.path, held, backUp).catch(noBackup));
    await stopPostmaster(cluster);
    await stopped?.().catch(noBackup);
  }

  function noBackup(error: unknown): undefined {
    warn?.(`The embedded database could not be backed up: ${(error as Error).message}`);
  }

  async function stop(): Promise<void> {
    try {
      const held = await lease;
      if (held) await returnLease(held, () => shutDown(held));
    } finally {
      address.release();
    }
  }

  return {
    url: address.url,
    backups: backupFolder(cluster.path),
    stop: () => (stopping ??= stop()),
  };
}

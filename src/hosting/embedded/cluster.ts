import { once } from 'node:events';
import {
  accessSync,
  chownSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { HostError } from '../../platform/host-error.js';
import { type Account, accountFor, spawnOnCluster } from './account.js';
import { findBinaries } from './binaries.js';
import { setAsideLastBackup, wayThroughBackup } from './last-backup.js';

export const SUPERUSER = 'goat';

/** The files of the embedded database, and the means to run it. */
export interface Cluster {
  path: string;
  log: string;
  bin: string;
  account: Account;
}

/** Finds the cluster in `dataDir`, or creates it. */
export async function prepareCluster(dataDir: string, named: string | null): Promise<Cluster> {
  // DATA_DIR may be the host's own, and open to all. This folder is ours, and is the only guard
  // that the database needs: its one socket is inside.
  const home = join(dataDir, 'postgres');
  mkdirSync(home, { recursive: true, mode: 0o700 });
  accessSync(home, constants.R_OK | constants.W_OK | constants.X_OK);

  const path = join(home, 'cluster');
  const account = accountFor(path);
  const major = existsSync(path) ? parseInt(readFileSync(join(path, 'PG_VERSION'), 'utf8')) : null;
  const bin = findBinaries(named, major, account, () => wayThroughBackup(path, named));
  const cluster = { path, log: join(home, 'postgres.log'), bin, account };
  if (major === null) await create(cluster);
  return cluster;
}

/** Builds it aside and renames it, so that neither a crash nor a rival leaves half a cluster. */
async function create(cluster: Cluster): Promise<void> {
  const { uid, gid } = cluster.account;
  const draft = mkdtempSync(`${cluster.path}-draft-`);
  try {
    if (uid !== undefined && gid !== undefined) chownSync(draft, uid, gid);
    const initdb = spawnOnCluster(
      join(cluster.bin, 'initdb'),
      ['-E', 'UTF8', '--locale=C', '-U', SUPERUSER, '--auth-local=trust', '--auth-host=reject'],
      { ...cluster, path: draft },
    );
    await once(initdb, 'exit');
    if (initdb.exitCode !== 0) throw failure(cluster, 'could not be created');
    setAsideLastBackup(cluster.path);
    renameSync(draft, cluster.path);
  } catch (error) {
    if (!existsSync(cluster.path)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** An error that gives PostgreSQL's own last complaint. */
export function failure({ log }: Cluster, what: string): HostError {
  const tail = existsSync(log) ? readFileSync(log, 'utf8').slice(-4000) : '';
  const reason = tail.match(/(?<=(FATAL|PANIC|error): +)\S.*/g)?.at(-1) ?? 'no reason given';
  return new HostError(`The embedded database ${what}: ${reason} (see ${log}).`);
}

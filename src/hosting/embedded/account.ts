import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { closeSync, openSync, statSync } from 'node:fs';
import { HostError } from '../../platform/host-error.js';

/** Whom PostgreSQL runs as. Empty means the current user. */
export interface Account {
  uid?: number;
  gid?: number;
}

// Other daemons run as nobody too. A group that none of them has stops them from tracing
// PostgreSQL, and from reaching its files through /proc.
const UNSHARED_GID = 65431;

/** PostgreSQL will not run as root, so root borrows the cluster's owner, or else nobody. */
export function accountFor(cluster: string): Account {
  if (process.getuid?.() !== 0) return {};
  if (process.platform !== 'linux') {
    throw new HostError('PostgreSQL will not run as root: use another user, or set DATABASE_URL.');
  }
  const owner = statSync(cluster, { throwIfNoEntry: false });
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };
  const nobody = execFileSync('id', ['-u', 'nobody'], { encoding: 'utf8', stdio: 'pipe' });
  return { uid: Number(nobody), gid: UNSHARED_GID };
}

/** Starts initdb or postgres on a cluster, with its output appended to `log`. */
export function spawnOnCluster(
  program: string,
  args: string[],
  { path, log, account }: { path: string; log: string; account: Account },
): ChildProcess {
  const output = openSync(log, 'a', 0o600);
  const folder = openSync(path, 'r');
  // A borrowed account cannot walk through root's private folders. It is handed this one folder,
  // already open, so that no permission has to be loosened.
  const dataPath = account.uid === undefined ? path : '/proc/self/fd/3';
  try {
    return spawn(program, ['-D', dataPath, ...args], {
      ...account,
      cwd: '/',
      env: { LC_ALL: 'C', LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
      stdio: ['ignore', output, output, folder],
      // Out of the terminal's process group, or Ctrl-C would stop it under running requests.
      detached: true,
    });
  } finally {
    closeSync(output);
    closeSync(folder);
  }
}

import { type ChildProcess, spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawnOnCluster } from './account.js';
import { type Cluster, failure } from './cluster.js';
import { PORT, SOCKET } from './socket.js';

const PID_FILE = 'postmaster.pid';
const STOP_TIMEOUT_MS = 60_000;

const CONFIGURATION = {
  listen_addresses: '',
  // Relative to the cluster, so its path may be of any length.
  unix_socket_directories: '.',
  port: PORT,
  fsync: 'on',
  max_connections: 200,
  // Details and statements can hold a deck or a password hash.
  log_error_verbosity: 'terse',
  log_min_error_statement: 'panic',
  log_checkpoints: 'off',
};

/** Starts PostgreSQL's main process. Of two that race, its own lock file lets one live. */
export function startPostmaster(cluster: Cluster): ChildProcess {
  removeStaleLocks(cluster);
  const args = Object.entries(CONFIGURATION).map(([name, value]) => `--${name}=${value}`);
  const child = spawnOnCluster(join(cluster.bin, 'postgres'), args, cluster);
  // A failure to spawn shows in exitCode, like any other failure to start.
  child.on('error', () => undefined).unref();
  return child;
}

export function isRunning(cluster: Cluster): boolean {
  const pid = recordedPid(cluster);
  return pid !== null && isPostgres(pid);
}

export async function stopPostmaster(cluster: Cluster): Promise<void> {
  const pid = recordedPid(cluster);
  if (pid === null || !isPostgres(pid)) return;
  // PostgreSQL's "fast" shutdown: clean, without waiting for idle clients.
  signal(pid, 'SIGINT');
  const deadline = Date.now() + STOP_TIMEOUT_MS;
  while (isPostgres(pid)) {
    if (Date.now() > deadline) throw failure(cluster, 'did not stop');
    await sleep(20);
  }
}

/** PostgreSQL clears a dead process's locks, but not if a zombie or a stranger has that pid. */
function removeStaleLocks(cluster: Cluster): void {
  const pid = recordedPid(cluster);
  if (pid === null || !signal(pid, 0) || isPostgres(pid) || recordedPid(cluster) !== pid) return;
  for (const lock of [`${SOCKET}.lock`, PID_FILE])
    rmSync(join(cluster.path, lock), { force: true });
}

function recordedPid({ path }: Cluster): number | null {
  const pid = parseInt(readOrEmpty(join(path, PID_FILE)));
  return pid > 0 ? pid : null;
}

function isPostgres(pid: number): boolean {
  if (process.platform === 'linux') {
    // Slim images have no ps. Z is a zombie.
    return /^\d+ \(post(gres|master)\) [^Z]/.test(readOrEmpty(`/proc/${pid}/stat`));
  }
  return spawnSync('ps', ['-p', String(pid), '-o', 'comm=']).stdout.includes('postgres');
}

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

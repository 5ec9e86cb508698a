// Only its own major version opens a cluster, and an upgrade may take that away. So the last
// process to leave makes a backup, which any version can restore.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type pg from 'pg';
import { PACKAGE_ROOT } from '../../platform/package.js';
import { dailyBackups } from '../backup/daily.js';

const FILE = 'last-stop.gz';

/** The state of the cluster that the backup is known to match. */
interface Receipt {
  /** The next transaction's id, which only a write moves on. */
  xid: string;
  /** A digest of pg_control, which every start and stop rewrites. It is read with no binaries. */
  control: string;
}

/** Beside the cluster, so that they are moved aside with it, and a new one overwrites none. */
export function backupFolder(cluster: string): string {
  return join(dirname(cluster), 'backups');
}

/** A new cluster's backups must not crowd out the only copy of one that was lost. */
export function setAsideLastBackup(cluster: string): void {
  const file = newestBackup(cluster);
  if (file) renameSync(file, join(backupFolder(cluster), `replaced-${Date.now()}.gz`));
}

/** Backs up unless nothing was written since. Call the answer once PostgreSQL has stopped. */
export async function renewLastBackup(
  cluster: string,
  client: pg.Client,
  backUp: (file: string) => Promise<boolean>,
): Promise<() => Promise<void>> {
  const file = join(backupFolder(cluster), FILE);
  const { rows } = await client.query<{ xid: string }>(
    'SELECT pg_snapshot_xmax(pg_current_snapshot())::text AS xid',
  );
  const xid = rows[0]?.xid;
  const matches = (existsSync(file) && receiptOf(cluster)?.xid === xid) || (await backUp(file));
  return async () => {
    if (!matches) return;
    await writeFile(receiptFile(cluster), JSON.stringify({ xid, control: controlOf(cluster) }));
  };
}

/** What to tell a host who has a cluster, and no binaries that open it. */
export function wayThroughBackup(cluster: string, postgresBin: string | null): string {
  const complete =
    !existsSync(join(cluster, 'postmaster.pid')) &&
    existsSync(receiptFile(cluster)) &&
    receiptOf(cluster)?.control === controlOf(cluster);
  const lastStop = join(backupFolder(cluster), FILE);
  const file = complete && existsSync(lastStop) ? lastStop : newestBackup(cluster);
  if (!file) return '';
  const taken = statSync(file).mtime;
  const home = dirname(cluster);
  const aside = `${home}-until-${new Date().toISOString().replace(/[-:]|\..*/g, '')}`;
  const bin = postgresBin === null ? '' : `POSTGRES_BIN=${forShell(postgresBin)} `;
  // Spelled out, since a host who runs `npm start` has no goat-n-goat on the PATH.
  const main = join(PACKAGE_ROOT, 'dist/src/main.js');
  const restore = [process.execPath, main, 'restore', join(aside, 'backups', basename(file))];
  return [
    `\nOr move to the version at hand with the backup of ${taken.toISOString()} (${ageOf(taken)} old). `,
    complete && file === lastStop
      ? 'It holds everything: nothing has changed since.'
      : 'The database has run since, and EVERY LATER CHANGE WOULD BE MISSING.',
    ' This keeps the old data aside:\n',
    `  mv ${forShell(home)} ${forShell(aside)} &&\n`,
    `  DATA_DIR=${forShell(dirname(home))} ${bin}${restore.map(forShell).join(' ')}`,
  ].join('');
}

function newestBackup(cluster: string): string | undefined {
  const folder = backupFolder(cluster);
  return [join(folder, FILE), ...dailyBackups(folder).slice(-1)]
    .filter(existsSync)
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

function receiptFile(cluster: string): string {
  return join(backupFolder(cluster), 'last-stop.json');
}

function receiptOf(cluster: string): Receipt | null {
  try {
    return JSON.parse(readFileSync(receiptFile(cluster), 'utf8')) as Receipt;
  } catch {
    return null;
  }
}

function controlOf(cluster: string): string {
  const control = readFileSync(join(cluster, 'global/pg_control'));
  return createHash('sha256').update(control).digest('hex');
}

function ageOf(time: Date): string {
  const minutes = Math.max(0, (Date.now() - time.getTime()) / 60_000);
  if (minutes < 120) return `${Math.round(minutes)} min`;
  return minutes < 48 * 60
    ? `${Math.round(minutes / 60)} hours`
    : `${Math.round(minutes / 1440)} days`;
}

function forShell(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

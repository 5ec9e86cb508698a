import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { HostError } from '../../platform/host-error.js';
import type { Account } from './account.js';
import { bundledBin, publicCopy, restoreLinks } from './bundled.js';

const OLDEST_MAJOR = 14;

/** Where Debian, Red Hat and Homebrew keep one folder per version, off the PATH. */
const INSTALL_ROOTS = ['/usr/lib/postgresql', '/usr', '/opt/homebrew/opt', '/usr/local/opt'];

/**
 * The folder of initdb and postgres: the one named, or the machine's own, or the bundled one.
 * `major` is the version of the cluster, if there is one already, and `otherWay` is the advice
 * for when that version is gone.
 */
export function findBinaries(
  named: string | null,
  major: number | null,
  account: Account,
  otherWay: () => string,
): string {
  const found = new Set<number>();
  for (const bin of candidates(named, account)) {
    const version = majorOf(bin, account);
    if (version === null) continue;
    if (major === null ? version >= OLDEST_MAJOR : version === major) return bin;
    found.add(version);
  }
  if (named !== null && found.size === 0) {
    const who = account.uid === undefined ? 'this user' : 'a user other than root';
    throw new HostError(
      `POSTGRES_BIN must be a folder with initdb and postgres that ${who} can run.`,
    );
  }
  const instead = found.size > 0 ? `only version ${[...found].join(' and ')}` : 'none';
  throw new HostError(
    major === null
      ? `The embedded database needs PostgreSQL ${OLDEST_MAJOR} or later, and found ${instead}: install it, or set POSTGRES_BIN or DATABASE_URL.`
      : `The data in DATA_DIR needs PostgreSQL ${major}, and found ${instead}: install PostgreSQL ${major} and set POSTGRES_BIN to its bin folder.${otherWay()}`,
  );
}

function* candidates(named: string | null, account: Account): Generator<string> {
  const bundled = bundledBin();
  if (named === null) yield* machineFolders();
  else if (named !== bundled) {
    yield named;
    return;
  }
  if (bundled === null) return;
  restoreLinks(bundled);
  yield bundled;
  if (account.uid !== undefined && majorOf(bundled, account) === null) yield publicCopy(bundled);
}

function machineFolders(): string[] {
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const newestFirst = INSTALL_ROOTS.filter(existsSync).flatMap((root) =>
    readdirSync(root)
      .filter((name) => /^(pgsql-|postgresql@)?\d+$/.test(name))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(root, name, 'bin')),
  );
  return [...onPath, ...newestFirst];
}

/** Null if the binaries are missing, or the account cannot run them. */
function majorOf(bin: string, account: Account): number | null {
  if (!existsSync(join(bin, 'initdb'))) return null;
  const run = spawnSync(join(bin, 'postgres'), ['--version'], { ...account, cwd: '/' });
  const major = run.status === 0 ? /\) (\d+)/.exec(run.stdout.toString())?.[1] : undefined;
  return major === undefined ? null : Number(major);
}

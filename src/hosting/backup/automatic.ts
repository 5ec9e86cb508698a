// The backups that the embedded database gets unasked.

import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MIGRATIONS } from '../../../migrations/index.js';
import { HostError } from '../../platform/host-error.js';
import { DRAFT_SUFFIX, saveFile } from './save-file.js';
import { type Snapshot, withSnapshot } from './snapshot.js';

export const KEPT = 3;

/** Answers with the file, or with `null` if the database is new or has no migration ahead. */
export function backUpBeforeMigration(url: string, folder: string): Promise<string | null> {
  return withSnapshot(url, async (snapshot) => {
    const next = MIGRATIONS.find(({ name }) => !snapshot.migrations.includes(name));
    if (!next || snapshot.migrations.length === 0) return null;
    // Named for the migration, so that one that fails at every start crowds out no older backup.
    const file = join(folder, `before-${next.name}.gz`);
    await save(snapshot, file).catch((error: unknown) => {
      const { message } = error as Error;
      throw new HostError(`The database was not migrated, since its backup failed: ${message}`);
    });
    const newestFirst = filesIn(folder, (name) => /^before-.*\.gz$/.test(name)).sort(
      (a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs,
    );
    for (const old of newestFirst.slice(KEPT)) rmSync(old, { force: true });
    return file;
  });
}

/** Under a name of its own, which nothing later replaces: the file being restored may be the wrong one. */
export function backUpBeforeRestore(url: string, folder: string): Promise<string | null> {
  return withSnapshot(url, async (snapshot) => {
    if (snapshot.migrations.length === 0) return null;
    const file = join(folder, `replaced-${Date.now()}.gz`);
    await save(snapshot, file);
    return file;
  });
}

/** Answers whether there was anything to back up. No other process is using the database. */
export function backUpAtStop(url: string, file: string): Promise<boolean> {
  return withSnapshot(url, async (snapshot) => {
    if (snapshot.migrations.length === 0) return false;
    await save(snapshot, file);
    // What killed processes left behind.
    for (const draft of filesIn(dirname(file), (name) => name.endsWith(DRAFT_SUFFIX)))
      rmSync(draft);
    return true;
  });
}

export async function save(snapshot: Snapshot, file: string, stop?: AbortSignal): Promise<void> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  await saveFile(file, { replace: true }, (output) => snapshot.writeTo(output, stop));
}

export function filesIn(folder: string, matches: (name: string) => boolean): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter(matches)
    .map((name) => join(folder, name));
}

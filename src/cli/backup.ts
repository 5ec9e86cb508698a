import { createReadStream } from 'node:fs';
import { backUpBeforeRestore } from '../hosting/backup/automatic.js';
import { noteBackup } from '../hosting/backup/note-backup.js';
import { BackupReader } from '../hosting/backup/reader.js';
import { openBackup, restore } from '../hosting/backup/restore.js';
import { saveFile } from '../hosting/backup/save-file.js';
import { withSnapshot } from '../hosting/backup/snapshot.js';
import { HostError } from '../platform/host-error.js';
import type { Settings } from '../platform/settings.js';
import { counted } from './counted.js';
import { stopSignal } from './stop-signal.js';
import { dataPlace, withDatabaseAsItIs } from './with-database.js';

export interface BackupOptions {
  replace: boolean;
}

export async function backUp(
  settings: Settings,
  file: string,
  options: BackupOptions,
): Promise<void> {
  if (file === '-' && process.stdout.isTTY) {
    throw new HostError('A backup is not for a terminal. Redirect it; with Compose, add -T.');
  }
  // So that Ctrl-C leaves no half of a file behind.
  const stop = stopSignal();
  await withDatabaseAsItIs(settings, (url) =>
    withSnapshot(url, async ({ migrations, writeTo }) => {
      if (migrations.length === 0) {
        throw new HostError(`There is no goat-n-goat data in ${dataPlace(settings)}`);
      }
      await (file === '-'
        ? writeTo(process.stdout, stop)
        : saveFile(file, options, (output) => writeTo(output, stop)));
      await noteBackup(url);
      if (file !== '-') console.log(`Backed up ${dataPlace(settings)} to ${file}`);
    }).catch((error: unknown) => {
      if (error instanceof HostError) throw error;
      throw new HostError(`Cannot back up: ${(error as Error).message}`);
    }),
  );
}

export async function restoreFile(
  settings: Settings,
  file: string,
  options: BackupOptions,
): Promise<void> {
  if (file === '-' && process.stdin.isTTY) {
    throw new HostError('A backup cannot come from a terminal. Redirect it; with Compose, add -T.');
  }
  const reader = new BackupReader(file === '-' ? process.stdin : createReadStream(file));
  const header = await openBackup(reader);
  await withDatabaseAsItIs(settings, async (url, backups) => {
    const kept = options.replace && backups && (await backUpBeforeRestore(url, backups));
    if (kept) console.error(`goat-n-goat: The database was first backed up to ${kept}`);
    const { games, users, leftOut } = await restore(url, header, reader, options);
    for (const table of leftOut) {
      console.error(`goat-n-goat: The backup's table ${table} is not ours, and was left out.`);
    }
    console.log(
      `Restored ${counted(games, 'game')} and ${counted(users, 'user')}, as of ${header.takenAt}, into ${dataPlace(settings)}`,
    );
  });
}

import { readFileSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { BackupReader } from '../../src/hosting/backup/reader.js';
import { openBackup, restore } from '../../src/hosting/backup/restore.js';
import { withSnapshot } from '../../src/hosting/backup/snapshot.js';

// Frozen: every later release must restore it. Two users, a finished rated game, a half-played one,
// a line of chat and a notice that waits.
export const FROZEN = readFileSync('test/fixtures/backup-format-1.gz');

export async function restoreInto(url, bytes, replace = false) {
  const reader = new BackupReader(Readable.from([bytes]));
  return restore(url, await openBackup(reader), reader, { replace });
}

export function backupOf(url, meanwhile = async () => {}) {
  return withSnapshot(url, async ({ writeTo }) => {
    await meanwhile();
    const output = new PassThrough();
    return (await Promise.all([buffer(output), writeTo(output)]))[0];
  });
}

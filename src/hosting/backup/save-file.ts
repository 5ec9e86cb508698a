import { randomBytes } from 'node:crypto';
import { createWriteStream, existsSync, lstatSync } from 'node:fs';
import { link, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { HostError } from '../../platform/host-error.js';

export const DRAFT_SUFFIX = '.partial';

/** Writes a file for its owner's eyes only. It appears whole and on disk, or not at all. */
export async function saveFile(
  path: string,
  { replace }: { replace: boolean },
  write: (output: Writable) => Promise<void>,
): Promise<void> {
  const present = lstatSync(path, { throwIfNoEntry: false });
  // Renaming would put a plain file in the place of a device or a link.
  if (present && !present.isFile()) throw new HostError(`${path} is not a plain file.`);
  if (present && !replace) throw taken(path);

  const draft = `${path}.${randomBytes(4).toString('hex')}${DRAFT_SUFFIX}`;
  await (await open(draft, 'wx', 0o600)).close();
  try {
    await write(createWriteStream(draft, { flags: 'r+' }));
    await sync(draft);
    await (replace ? rename(draft, path) : claim(draft, path));
  } finally {
    await rm(draft, { force: true });
  }
  // Windows cannot sync a folder.
  if (process.platform !== 'win32') await sync(dirname(path), 'r');
}

/** A link, unlike a rename, fails if the name was taken meanwhile. Some file systems have none. */
async function claim(draft: string, path: string): Promise<void> {
  try {
    await link(draft, path);
  } catch {
    if (existsSync(path)) throw taken(path);
    await rename(draft, path);
  }
}

async function sync(path: string, flags = 'r+'): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

function taken(path: string): HostError {
  return new HostError(`${path} exists. Choose another name, or add --replace.`);
}

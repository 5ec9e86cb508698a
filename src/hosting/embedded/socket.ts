import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type Cluster, SUPERUSER } from './cluster.js';

/** No TCP port is opened: this only names the socket. */
export const PORT = 5432;
export const SOCKET = `.s.PGSQL.${PORT}`;

/** macOS's limit. Linux allows four more. */
const MAX_SOCKET_PATH_BYTES = 103;

export interface Address {
  url: string;
  release(): void;
}

/** How to reach the cluster's socket: directly, or by a private link if its path is too long. */
export function addressOf({ path }: Cluster): Address {
  if (Buffer.byteLength(join(path, SOCKET)) <= MAX_SOCKET_PATH_BYTES) {
    return { url: urlOf(path), release: () => undefined };
  }
  // Not TMPDIR, which may be as long.
  const folder = mkdtempSync('/tmp/goat-n-goat-');
  const link = join(folder, 'cluster');
  symlinkSync(path, link);
  return { url: urlOf(link), release: () => rmSync(folder, { recursive: true, force: true }) };
}

function urlOf(folder: string): string {
  // The port and sslmode are spelled out, or PGPORT and PGSSLMODE would decide them.
  const query = `host=${encodeURIComponent(folder)}&sslmode=disable`;
  return `postgres://${SUPERUSER}@localhost:${PORT}/postgres?${query}`;
}

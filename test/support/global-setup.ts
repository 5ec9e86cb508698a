import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { require as requireTypeScript } from 'tsx/cjs/api';
import type * as Launcher from '../../src/hosting/embedded/embedded-database.js';

declare global {
  var removeTestCluster: (() => Promise<void>) | undefined;
}

/** Starts one throwaway cluster for the whole run, and names it in TEST_DATABASE_URL. */
export default async function globalSetup(): Promise<void> {
  // Jest's module mapper does not reach this file, so tsx resolves the source's .js suffixes.
  const { openEmbeddedDatabase }: typeof Launcher = requireTypeScript(
    '../../src/hosting/embedded/embedded-database.ts',
    import.meta.url,
  );
  const dataDir = await mkdtemp(join(tmpdir(), 'goat-test-'));
  const database = await openEmbeddedDatabase({
    dataDir,
    postgresBin: process.env.POSTGRES_BIN || null,
  });
  process.env.TEST_DATABASE_URL = database.url;

  // The cluster is thrown away, so no commit needs to wait for the disk.
  const client = new pg.Client(database.url);
  await client.connect();
  await client.query('ALTER SYSTEM SET synchronous_commit = off');
  await client.query('SELECT pg_reload_conf()');
  await client.end();

  async function remove(): Promise<void> {
    await database.stop();
    await rm(dataDir, { recursive: true, force: true });
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
  // An interrupted Jest skips its teardown, and PostgreSQL would outlive it.
  const interrupt = () => void remove().finally(() => process.exit(130));
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  globalThis.removeTestCluster = remove;
}

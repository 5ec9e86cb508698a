import { execSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { MIGRATIONS } from '../../migrations/index.js';
import { restoreFile } from '../../src/cli/backup.js';
import { withDatabase, withDatabaseAsItIs } from '../../src/cli/with-database.js';
import { backUpIfDue } from '../../src/hosting/backup/daily.js';
import { openEmbeddedDatabase } from '../../src/hosting/embedded/embedded-database.js';
import { migrate, withMigrationLock } from '../../src/platform/database/migrate.js';
import { recordingObjects } from '../../src/platform/database/own-objects.js';
import { readSettings } from '../../src/platform/settings.js';
import { clusterIn } from '../hosting/data-dir.js';
import { query } from '../support/database.js';

const DATA_DIR = mkdtempSync(join(tmpdir(), "goat-test-Zoë's "));
const settings = readSettings({ DATA_DIR, POSTGRES_BIN: process.env.POSTGRES_BIN });
const backups = join(DATA_DIR, 'postgres/backups');
const lastStop = join(backups, 'last-stop.gz');
const addUser = (url, name) =>
  query(url, 'INSERT INTO users (id, name, created_at) VALUES (gen_random_uuid(), $1, now())', [
    name,
  ]);

/** What a start says when no binaries fit the cluster. */
async function adviceWithoutBinaries() {
  const file = join(clusterIn(DATA_DIR), 'PG_VERSION');
  const version = readFileSync(file);
  writeFileSync(file, '9\n');
  const { message } = await withDatabase(settings, migrate).catch((error) => error);
  writeFileSync(file, version);
  return message;
}

afterAll(() => jest.restoreAllMocks());
afterAll(() => rmSync(DATA_DIR, { recursive: true }));

test('the embedded database is backed up before a migration, and three such backups are kept', async () => {
  const warned = jest.spyOn(console, 'error').mockImplementation();
  await withDatabaseAsItIs(settings, async (url) => {
    await withMigrationLock(url, (executor, client) =>
      recordingObjects(client, async () => {
        const allButLast = (await executor.getPendingMigrations()).slice(0, -1);
        for (const migration of allButLast) await executor.executeMigration(migration);
      }),
    );
    await addUser(url, 'Ann');
    mkdirSync(backups);
    for (const day of [1, 2, 3]) {
      writeFileSync(join(backups, `before-${day}.gz`), '');
      utimesSync(join(backups, `before-${day}.gz`), day, day);
    }
    await withDatabase(settings, migrate);
    await withDatabase(settings, migrate);
  });

  const { name } = MIGRATIONS.at(-1);
  const file = `before-${name}.gz`;
  expect(warned.mock.calls).toEqual([[expect.stringContaining(join(backups, file))]]);
  const kept = readdirSync(backups).filter((each) => each.startsWith('before-'));
  expect(kept.sort()).toEqual(['before-2.gz', 'before-3.gz', file]);
  const text = gunzipSync(readFileSync(join(backups, file))).toString();
  expect(text).toContain('\tAnn\t');
  expect(text).not.toContain(name);
});

test('with its PostgreSQL gone, the host is told whether the last backup holds everything', async () => {
  const { ino } = statSync(lastStop);
  await withDatabase(settings, migrate);
  // Nothing was written, so nothing was backed up again.
  expect(statSync(lastStop).ino).toBe(ino);
  expect(await adviceWithoutBinaries()).toMatch(
    /install PostgreSQL 9[^]*min old.*holds everything/,
  );

  const withNoBackup = await openEmbeddedDatabase(settings);
  await addUser(withNoBackup.url, 'Bo')
    .then(() => backUpIfDue(withNoBackup.url, backups, new Date()))
    .finally(withNoBackup.stop);
  expect(await adviceWithoutBinaries()).toMatch(/WOULD BE MISSING[^]*daily-000001/);
});

test('the commands that the host is given bring everything back', async () => {
  await withDatabase(settings, migrate);
  const commands = (await adviceWithoutBinaries()).split('aside:\n')[1];
  const output = execSync(commands, { env: { ...process.env, DATABASE_URL: '' } });
  expect(output.toString()).toMatch(/^Restored 0 games and 2 users/);
  expect(readdirSync(DATA_DIR).sort()).toEqual([
    'postgres',
    expect.stringMatching(/^postgres-until-/),
  ]);
});

test('neither a lost cluster nor a wrong restore costs the last good backup', async () => {
  const setAside = () =>
    readdirSync(backups)
      .filter((name) => name.startsWith('replaced-'))
      .sort()
      .map((name) => gunzipSync(readFileSync(join(backups, name))).toString());
  rmSync(clusterIn(DATA_DIR), { recursive: true });
  await withDatabase(settings, (url) => migrate(url).then(() => addUser(url, 'Cy')));
  expect(setAside()).toEqual([expect.stringContaining('\tAnn\t')]);

  jest.spyOn(console, 'log').mockImplementation();
  await restoreFile(settings, 'test/fixtures/backup-format-1.gz', { replace: true });
  expect(setAside()).toEqual([
    expect.stringContaining('\tAnn\t'),
    expect.stringContaining('\tCy\t'),
  ]);
});

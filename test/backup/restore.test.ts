import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { MIGRATIONS } from '../../migrations/index.js';
import { saveFile } from '../../src/hosting/backup/save-file.js';
import { withSnapshot } from '../../src/hosting/backup/snapshot.js';
import { connect, migrate, withMigrationLock } from '../../src/platform/database/migrate.js';
import { recordingObjects } from '../../src/platform/database/own-objects.js';
import { HostError } from '../../src/platform/host-error.js';
import { dump, freshDatabase, query } from '../support/database.js';
import { run } from '../support/process.js';
import { backupOf, FROZEN, restoreInto } from './support.js';

const edited = (from, to) => gzipSync(gunzipSync(FROZEN).toString().replace(from, to));

/** The rows of a backup's tables, without its header. */
const rowsIn = (bytes) =>
  gunzipSync(bytes)
    .toString()

    .split('\n')
    .slice(2);

let url;
beforeAll(async () => {
  url = await freshDatabase();
  // An empty schema is no data.
  await migrate(url);
  expect(await restoreInto(url, FROZEN)).toEqual({ games: 2, users: 2, leftOut: [] });
});

test("the first release's backup is restored, migrated, and passes the audit", async () => {
  expect(await query(url, 'SELECT FROM migrations')).toHaveLength(MIGRATIONS.length);
  expect(await query(url, 'SELECT text FROM messages')).toEqual([{ text: 'Good luck!\n\\.\nbaa' }]);
  expect(await query(url, 'SELECT FROM jobs JOIN deliveries USING (id)')).toHaveLength(1);
  await expect(query(url, 'DELETE FROM events')).rejects.toThrow('append-only');
  await expect(query(url, 'DELETE FROM users')).rejects.toThrow('foreign key');

  const audit = run(['audit'], { DATABASE_URL: url });
  expect([await audit.exited, audit.output()]).toEqual([0, 'Audited 2 games: 0 faults.\n']);
});

test('a backup is of one moment, and replaces even the schema of a newer release', async () => {
  const before = await backupOf(url);
  const backup = await backupOf(url, () => query(url, 'DELETE FROM tokens'));
  await withMigrationLock(url, (_, client) =>
    recordingObjects(client, () =>
      client.query(`
        CREATE TYPE colour AS ENUM ('red');
        CREATE TABLE later (id serial, user_id uuid REFERENCES users, colour colour);
        CREATE VIEW latest AS TABLE later;
        CREATE FUNCTION paint(colour, colour) RETURNS integer RETURN 1;
        ALTER TABLE notes RENAME TO remarks;
        ALTER TABLE users ADD age integer DEFAULT 1;
        INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Later')`),
    ),
  );
  await restoreInto(url, backup, true);
  expect(rowsIn(await backupOf(url))).toEqual(rowsIn(before));
  expect(await query(url, `SELECT FROM pg_tables WHERE tablename IN ('later', 'remarks')`)).toEqual(
    [],
  );
});

describe('a refusal changes nothing', () => {
  const flipped = Buffer.from(FROZEN);
  flipped[flipped.length - 6] ^= 1;
  let before;
  beforeAll(async () => void (before = await dump(url)));
  afterEach(async () => expect(await dump(url)).toBe(before));

  async function expectRefusal(restoring, message) {
    await expect(restoring).rejects.toThrow(HostError);
    await expect(restoring).rejects.toThrow(message);
  }

  test.each([
    ['an empty file', Buffer.alloc(0), 'is empty'],
    ['a file of SQL', Buffer.from('DROP TABLE users;'), 'not a goat-n-goat backup'],
    ['another gzip file', gzipSync('DROP TABLE users;'), 'not a goat-n-goat backup'],
    ['half a backup', FROZEN.subarray(0, FROZEN.length / 2), 'cut short'],
    ['a backup without its last byte', FROZEN.subarray(0, -1), 'cut short'],
    ['a flipped bit', flipped, 'damaged'],
    ['more after the end', edited(/$/, 'DROP TABLE users;\n'), 'goes on after its last table'],
    ['a later format', edited('backup 1', 'backup 2'), /format 2.*Upgrade/],
    ['a later migration', edited('"],"tables"', '","Later"],"tables"'), /newer release.*Later/],
    ['a broken header', edited('"tables"', '"chairs"'), 'header cannot be read'],
    ['SQL for a name', edited('"password_hash"', '"x) FROM STDIN; --"'), 'table users is not as'],
    ['a row that is none', edited(/^\\\.$/m, 'DROP TABLE users;\n\\.'), /^Cannot restore: /],
    ['a missing row', edited(/^.*\tAnn\t.*\n/m, ''), 'foreign key'],
  ])('%s', (_, bytes, message) => expectRefusal(restoreInto(url, bytes, true), message));

  test('a database that holds data', () =>
    expectRefusal(restoreInto(url, FROZEN), /holds data.*--replace/));

  test('a database that a server is connected to, under any name', async () => {
    const server = await connect(`${url}&application_name=mine`);
    await expectRefusal(restoreInto(url, FROZEN, true), 'Stop it').finally(() => server.destroy());
  });

  test("another program's table under one of our names", async () => {
    const theirs = await freshDatabase();
    await query(theirs, 'CREATE TABLE users AS SELECT 1 AS id');
    await expectRefusal(restoreInto(theirs, FROZEN, true), '"users" already exists');
    expect(await query(theirs, 'TABLE users')).toEqual([{ id: 1 }]);
  });
});

test('a backup ends when its reader goes away', async () => {
  const full = new Writable({ write: (_chunk, _encoding, done) => done(new Error('Disk full')) });
  await expect(withSnapshot(url, ({ writeTo }) => writeTo(full))).rejects.toThrow('Disk full');
});

test('a file is written whole or not at all, and over another only if asked', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'goat-test-'));
  const file = join(folder, 'goats.gz');
  const save = (replace, write) => saveFile(file, { replace }, write);
  const writeNew = (output) => new Promise((done) => output.end('new', done));
  try {
    const overtaken = save(false, (output) =>
      writeNew(output).then(() => writeFileSync(file, 'old')),
    );
    await expect(overtaken).rejects.toThrow('--replace');
    await expect(save(false, writeNew)).rejects.toThrow('--replace');
    const failing = (output) => writeNew(output).then(() => Promise.reject(new Error('Cut off')));
    await expect(save(true, failing)).rejects.toThrow('Cut off');
    expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['goats.gz'], 'old']);
    await save(true, writeNew);
    expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['goats.gz'], 'new']);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

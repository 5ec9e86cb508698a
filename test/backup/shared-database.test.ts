import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { UNRECORDED_OBJECTS } from '../../migrations/unrecorded-objects.generated.js';
import { migrate, withMigrationLock } from '../../src/platform/database/migrate.js';
import { takeInventory } from '../../src/platform/database/own-objects.js';
import { HostError } from '../../src/platform/host-error.js';
import { dump, freshDatabase, query } from '../support/database.js';
import { backupOf, FROZEN, restoreInto } from './support.js';

const RELEASED = gunzipSync(readFileSync('test/fixtures/140cd5d/database.sql.gz')).toString();

const HOSTS_OWN = `
  CREATE TABLE orders (id serial PRIMARY KEY, item text); INSERT INTO orders (item) VALUES ('hay');
  CREATE TABLE returns (id integer);
  CREATE SEQUENCE tickets; SELECT setval('tickets', 7);
  CREATE TYPE mood AS ENUM ('calm');
  CREATE FUNCTION stamp() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NEW; END';
  CREATE VIEW items AS SELECT item FROM orders;
  CREATE SCHEMA shop;
  CREATE TABLE shop.users (ticket bigint DEFAULT nextval('tickets'), order_id integer REFERENCES orders, mood mood);
  CREATE TRIGGER stamp BEFORE INSERT ON shop.users FOR EACH ROW EXECUTE FUNCTION stamp()`;

const hostsState = (url) =>
  query(
    url,
    `SELECT (SELECT json_agg(item) FROM items) AS items, (SELECT last_value FROM tickets),
       'returns'::regclass::oid, (SELECT relacl::text FROM pg_class WHERE relname = 'orders'),
       ARRAY(SELECT objid FROM pg_depend WHERE refobjid = 'shop.users'::regclass ORDER BY 1)`,
  );

async function newRole(options = '') {
  const role = `role_${randomUUID().slice(0, 8)}`;
  await query(process.env.TEST_DATABASE_URL, `CREATE ROLE ${role} ${options}`);
  return role;
}

const as = (role, url) => url.replace(/\/\/\w+@/, `//${role}@`);

async function reachableBy(role, url) {
  const rows = await query(
    url,
    `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND CASE relkind
       WHEN 'r' THEN has_any_column_privilege($1, oid, 'SELECT, INSERT, UPDATE')
       WHEN 'S' THEN has_sequence_privilege($1, oid, 'SELECT, UPDATE') END ORDER BY 1`,
    [role],
  );
  return rows.map(({ relname }) => relname);
}

describe.each([
  ['new to us', () => null, false],
  ['migrated', migrate, false],
  ['made by commit 140cd5d', (url) => query(url, RELEASED), true],
])("a database that is %s and holds the host's own things", (_, prepare, replace) => {
  test('keeps them through backup, restore and start', async () => {
    const url = await freshDatabase();
    await prepare(url);
    await query(url, `${HOSTS_OWN}; CREATE SCHEMA IF NOT EXISTS pgboss`);
    await query(url, `CREATE TABLE pgboss.theirs AS SELECT 'job' AS name`);
    const before = await hostsState(url);
    expect(gunzipSync(await backupOf(url)).toString()).not.toMatch(/orders|returns|tickets/);

    // As a backup of the first release would, this one names a table and a sequence of the host's.
    const older = gunzipSync(FROZEN)
      .toString()
      .replace('"sequences":[', '"sequences":[{"name":"tickets","value":"1"},')
      .replace(/"tables":\[(.*\n)/, '"tables":[{"name":"orders","columns":["id"]},$15\n\\.\n');
    expect(await restoreInto(url, gzipSync(older), replace)).toMatchObject({ leftOut: ['orders'] });
    await migrate(url);
    expect(await restoreInto(url, await backupOf(url), true)).toMatchObject({ games: 2 });
    expect(await hostsState(url)).toEqual(before);
    expect(await query(url, 'TABLE pgboss.theirs')).toEqual([{ name: 'job' }]);
  });
});

test('all that the migrations made before there was a record is known to be ours', async () => {
  await withMigrationLock(await freshDatabase(), async (executor, client) => {
    const pending = await executor.getPendingMigrations();
    for (const migration of pending.filter(({ name }) => name in UNRECORDED_OBJECTS)) {
      await executor.executeMigration(migration);
      expect((await takeInventory(client)).theirs).toEqual([]);
    }
  });
});

describe('a restore refuses to drop what the host has attached to our tables', () => {
  let url;
  beforeAll(async () => {
    url = await freshDatabase();
    await restoreInto(url, FROZEN);
    await query(url, HOSTS_OWN);
  });

  test.each([
    ['CREATE INDEX mine ON users (created_at)', 'DROP INDEX mine'],
    ['ALTER TABLE users ADD mine text', 'ALTER TABLE users DROP mine'],
    [
      'ALTER TABLE users ADD CONSTRAINT mine CHECK (true)',
      'ALTER TABLE users DROP CONSTRAINT mine',
    ],
    ['CREATE POLICY mine ON users USING (true)', 'DROP POLICY mine ON users'],
    ['CREATE VIEW shop.mine AS SELECT id FROM users', 'DROP VIEW shop.mine'],
    ['CREATE TABLE mine (id uuid REFERENCES users)', 'DROP TABLE mine'],
    ['CREATE FUNCTION mine(users) RETURNS integer RETURN 1', 'DROP FUNCTION mine'],
    [
      'CREATE TRIGGER mine BEFORE INSERT ON users EXECUTE FUNCTION stamp()',
      'DROP TRIGGER mine ON users',
    ],
    [
      'CREATE TRIGGER mine BEFORE DELETE ON orders EXECUTE FUNCTION refuse_rewrite()',
      'DROP TRIGGER mine ON orders',
    ],
  ])('%s', async (make, remove) => {
    await query(url, make);
    // A start must not take it for ours.
    await migrate(url);
    const before = await dump(url);
    await expect(restoreInto(url, FROZEN, true)).rejects.toThrow(/^A restore would drop.*mine.*$/);
    expect(await dump(url)).toBe(before);
    await query(url, remove);
  });
});

test("another program's table named migrations is left alone", async () => {
  const url = await freshDatabase();
  await query(url, 'CREATE TABLE migrations (id serial, timestamp bigint, name text)');
  await expect(migrate(url)).rejects.toThrow("another program's table");
  await expect(restoreInto(url, FROZEN, true)).rejects.toThrow("another program's table");
  expect(await query(url, 'TABLE migrations')).toEqual([]);
});

describe('default privileges', () => {
  let web;
  beforeAll(async () => void (web = await newRole()));

  async function withDefaults() {
    const url = await freshDatabase();
    await query(
      url,
      `ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO ${web};
       ALTER DEFAULT PRIVILEGES GRANT ALL ON SEQUENCES TO ${web};
       ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO PUBLIC;
       CREATE TABLE orders (id integer)`,
    );
    return url;
  }

  test.each([
    ['a first start', migrate],
    ['a restore', (url) => restoreInto(url, FROZEN)],
    ['an upgrade from commit 140cd5d', (url) => query(url, RELEASED).then(() => migrate(url))],
    [
      'a restore over a database of commit 140cd5d',
      (url) => query(url, RELEASED).then(() => restoreInto(url, FROZEN, true)),
    ],
  ])("reach only the host's tables after %s", async (_, act) => {
    const url = await withDefaults();
    await act(url);
    expect(await reachableBy(web, url)).toEqual(['orders']);
  });

  test('do not cost the host a grant made on purpose', async () => {
    const url = await withDefaults();
    const reporter = await newRole();
    await query(url, RELEASED);
    await query(url, `GRANT SELECT (name) ON public.users TO ${reporter}`);
    await migrate(url);
    await query(url, `GRANT SELECT ON ratings TO ${web}`);
    await migrate(url);
    await restoreInto(url, FROZEN, true);
    expect(await reachableBy(web, url)).toEqual(['orders', 'ratings']);
    expect(await reachableBy(reporter, url)).toEqual(['orders', 'users']);
    const mayReadHashes = `SELECT has_column_privilege($1, 'users', 'password_hash', 'SELECT') AS may`;
    expect(await query(url, mayReadHashes, [reporter])).toEqual([{ may: false }]);
  });
});

test('a role is told in one line that it needs CREATE, and needs no more than that', async () => {
  const url = await freshDatabase();
  const role = await newRole('LOGIN');
  await query(url, 'REVOKE CREATE ON SCHEMA public FROM PUBLIC');
  const refusal = await migrate(as(role, url)).catch((error) => error);
  expect(refusal).toBeInstanceOf(HostError);
  expect(refusal.message).toMatch(/^Cannot migrate.*needs USAGE and CREATE.*$/);

  await query(url, `${HOSTS_OWN}; CREATE SCHEMA ${role} AUTHORIZATION ${role}`);
  await migrate(as(role, url));
  await restoreInto(as(role, url), FROZEN);
  const backup = await backupOf(as(role, url));
  expect(await restoreInto(as(role, url), backup, true)).toMatchObject({ games: 2 });
  const superuser = `${url}&options=-csearch_path%3D${role}`;
  await expect(restoreInto(superuser, backup, true)).rejects.toThrow(`belong to ${role}`);
});

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freshDatabase } from '../support/database.js';
import { freePort } from '../support/ports.js';
import { eventually } from './data-dir.js';

/** A folder that PgBouncer can read, with self-signed certificates `ours` and `other` for localhost. */
export function useCertificates() {
  const folder = mkdtempSync(join(tmpdir(), 'goat-test-'));
  chmodSync(folder, 0o755);
  for (const name of ['ours', 'other']) {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout ${name}.key -out ${name}.crt`;
    execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' });
    for (const file of ['key', 'crt']) chmodSync(join(folder, `${name}.${file}`), 0o644);
  }
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** PgBouncer on loopback, in front of a fresh database. `settings` are lines of its configuration. */
export function usePgBouncer(folder, settings) {
  const bouncer = { url: '' };
  let child, relay;
  beforeAll(async () => {
    const { host, port, user, database } = new pg.Client(await freshDatabase());
    // Started by root, PgBouncer runs as a user who may not reach the cluster's socket.
    relay = createServer((near) => {
      const far = connect(`${host}/.s.PGSQL.${port}`).on('error', () => near.destroy());
      near
        .on('error', () => far.destroy())
        .pipe(far)
        .pipe(near);
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    const listenPort = await freePort();
    const file = join(folder, `${listenPort}.ini`);
    writeFileSync(
      file,
      [
        '[databases]',
        `goats = host=127.0.0.1 port=${relay.address().port} dbname=${database} user=${user}`,
        '[pgbouncer]',
        'listen_addr = 127.0.0.1',
        `listen_port = ${listenPort}`,
        'unix_socket_dir =',
        'auth_type = any',
        ...settings,
      ].join('\n'),
    );
    child = spawn('pgbouncer', [...(process.getuid() === 0 ? ['-u', 'nobody'] : []), file], {
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
      stdio: 'ignore',
    });
    await once(child, 'spawn');
    await eventually(async () => {
      const socket = connect(Number(listenPort), '127.0.0.1');
      await once(socket, 'connect').finally(() => socket.destroy());
    });
    bouncer.url = `postgres://${user}@127.0.0.1:${listenPort}/goats`;
  });
  afterAll(async () => {
    if (child?.kill('SIGKILL')) await once(child, 'exit');
    relay?.close();
  });
  return bouncer;
}

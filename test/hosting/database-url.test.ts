import { withDatabase } from '../../src/cli/with-database.js';
import { openClient } from '../../src/platform/database/connection.js';
import { usableUrl } from '../../src/platform/database/usable-url.js';
import { readSettings } from '../../src/platform/settings.js';
import { startServer } from '../../src/server.js';
import { backupOf } from '../backup/support.js';
import { connect } from '../support/api.js';
import { query } from '../support/database.js';
import { signUp } from '../support/play.js';
import { eventually } from './data-dir.js';
import { useCertificates, usePgBouncer } from './pgbouncer.js';

const folder = useCertificates();
const OURS = `${folder}/ours.crt`;
const OTHER = `${folder}/other.crt`;
const tls = (mode) => [
  `client_tls_sslmode = ${mode}`,
  `client_tls_cert_file = ${OURS}`,
  `client_tls_key_file = ${folder}/ours.key`,
];

describe('TLS', () => {
  const servers = {
    plain: usePgBouncer(folder, []),
    either: usePgBouncer(folder, tls('allow')),
    'TLS-only': usePgBouncer(folder, tls('require')),
  };

  async function outcome(url, env = {}) {
    try {
      const client = await openClient(await usableUrl(url, { HOME: folder, ...env }));
      await client.end();
      return client.ssl ? 'encrypted' : 'plain';
    } catch (error) {
      return error.message;
    }
  }

  const UNTRUSTED = /^Cannot reach.*self-signed/;
  const WRONG_NAME = /^Cannot reach.*does not match/;

  test.each([
    ['plain', '', /^plain$/],
    ['plain', 'sslmode=require', /does not support SSL/],
    ['either', '', /^encrypted$/],
    ['either', 'sslmode=allow', /^plain$/],
    ['either', 'sslmode=disable', /^plain$/],
    ['either', 'sslrootcert=OTHER', UNTRUSTED],
    ['TLS-only', '', /^encrypted$/],
    ['TLS-only', 'sslmode=allow', /^encrypted$/],
    ['TLS-only', 'sslmode=disable', /SSL required/],
    ['TLS-only', 'sslmode=require', /^encrypted$/],
    ['TLS-only', 'sslmode=require&sslrootcert=OTHER', UNTRUSTED],
    ['TLS-only', 'sslmode=require&channel_binding=require', UNTRUSTED],
    ['TLS-only', 'sslmode=verify-ca', UNTRUSTED],
    ['TLS-only', 'sslmode=verify-ca&sslrootcert=OURS', /^encrypted$/],
    ['TLS-only', 'sslmode=verify-full', UNTRUSTED],
    ['TLS-only', 'sslmode=verify-full&sslrootcert=OURS', WRONG_NAME],
    ['TLS-only', 'sslmode=verify-full&sslrootcert=OURS&host=localhost', /^encrypted$/],
    ['TLS-only', 'sslrootcert=system', UNTRUSTED],
    ['TLS-only', 'ssl=true', UNTRUSTED],
    ['TLS-only', 'sslmode=verify', /^sslmode must be/],
    ['TLS-only', 'sslmode=require&sslcrl=revoked.crl', /cannot check/],
  ])('a server that is %s, and ?%s', async (server, search, expected) => {
    const parameters = search.replace('OURS', OURS).replace('OTHER', OTHER);
    expect(await outcome(`${servers[server].url}?${parameters}`)).toMatch(expected);
  });

  test('the environment fills in what the URL leaves out', async () => {
    const { url } = servers.either;
    expect(await outcome(url, { PGSSLMODE: 'verify-full' })).toMatch(UNTRUSTED);
    expect(await outcome(`${url}?sslmode=disable`, { PGSSLMODE: 'require' })).toBe('plain');
    const system = { PGSSLROOTCERT: 'system', SSL_CERT_FILE: OURS };
    expect(await outcome(url, system)).toMatch(WRONG_NAME);
    expect(await outcome(`${url}?host=localhost`, system)).toBe('encrypted');
  });

  test('a socket needs none', async () => {
    const url = process.env.TEST_DATABASE_URL.replace('sslmode=disable', 'sslmode=require');
    expect(await outcome(url)).toBe('plain');
  });

  test('a server listens, serves and is backed up through a TLS-only pool in session mode', async () => {
    const env = { DATABASE_URL: servers['TLS-only'].url, PORT: '0', RATE_LIMIT: 'off' };
    const settings = readSettings(env);
    await withDatabase(settings, async (url) => {
      const server = await startServer(settings, url);
      try {
        await signUp({ api: await connect(server.url) });
        expect((await backupOf(url)).length).toBeGreaterThan(0);
        expect(await query(url, 'SELECT FROM users')).toHaveLength(1);
        await eventually(async () => {
          const listeners = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'`;
          expect(await query(url, listeners)).toHaveLength(1);
        });
      } finally {
        await server.close();
      }
    });
  });
});

describe.each([
  [['pool_mode = transaction']],
  [['pool_mode = transaction', 'server_round_robin = 1']],
  [['pool_mode = statement']],
])('PgBouncer with %j', (settings) => {
  const bouncer = usePgBouncer(folder, settings);

  test.each([1, 2, 3])('is refused before any work, with %i connections open', async (count) => {
    const sleep = () => query(bouncer.url, 'SELECT pg_sleep(0.1)');
    await Promise.all(Array.from({ length: count }, sleep));
    const work = jest.fn();
    await expect(withDatabase(readSettings({ DATABASE_URL: bouncer.url }), work)).rejects.toThrow(
      /^DATABASE_URL leads to a pooler in transaction mode.*$/,
    );
    expect(work).not.toHaveBeenCalled();
  });
});

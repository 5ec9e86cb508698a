import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { HostError } from '../../src/platform/host-error.js';
import { readSettings } from '../../src/platform/settings.js';

test('the defaults', () => {
  expect(readSettings({})).toEqual({
    host: '127.0.0.1',
    port: 3000,
    databaseUrl: null,
    databaseConnections: 21,
    dataDir: expect.stringMatching(/^\/.*\/goat-n-goat$/),
    postgresBin: null,
    rateLimit: true,
    logLevel: 'info',
    publicUrl: null,
    smtpUrl: null,
    trustProxy: null,
    signUp: 'open',
    metricsPort: null,
    metricsHost: '127.0.0.1',
    botThreads: expect.any(Number),
    mailFrom: null,
    noticeAllowHosts: [],
  });
});

test('an empty setting is unset', () => {
  const env = { HOST: '', PORT: ' ', DATABASE_URL: '', DATA_DIR: '', RATE_LIMIT: '' };
  expect(readSettings(env)).toEqual(readSettings({}));
});

test('case and stray spaces are forgiven, but a password keeps its case', () => {
  expect(
    readSettings({
      HOST: ' [::1] ',
      PORT: ' 0\n',
      DATABASE_URL: ' Postgres://ann:Secret@db/goats ',
      DATA_DIR: '~/Goats ',
      POSTGRES_BIN: 'pg/bin/',
      RATE_LIMIT: 'OFF',
      LOG_LEVEL: 'Silent',
    }),
  ).toEqual({
    host: '::1',
    port: 0,
    databaseUrl: 'postgres://ann:Secret@db/goats',
    databaseConnections: 21,
    dataDir: join(homedir(), 'Goats'),
    postgresBin: resolve('pg/bin'),
    rateLimit: false,
    logLevel: 'silent',
    publicUrl: null,
    smtpUrl: null,
    trustProxy: null,
    signUp: 'open',
    metricsPort: null,
    metricsHost: '127.0.0.1',
    botThreads: expect.any(Number),
    mailFrom: null,
    noticeAllowHosts: [],
  });
});

test('DATABASE_URL may name a socket', () => {
  const url = 'postgresql://ann@/goats?host=/run/postgresql';
  expect(readSettings({ DATABASE_URL: url }).databaseUrl).toBe(url);
});

test.each([
  ['PORT', 'http'],
  ['PORT', '65536'],
  ['PORT', '-1'],
  ['PORT', '1e3'],
  ['HOST', 'localhost:3000'],
  ['DATABASE_CONNECTIONS', '4'],
  ['RATE_LIMIT', 'maybe'],
  ['LOG_LEVEL', 'loud'],
  ['DATABASE_URL', 'mysql://ann:hunter2@db/goats'],
  ['DATABASE_URL', 'postgres://ann:hunter2@db:port/goats'],
])('%s=%s is refused by name, without its value', (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(HostError);
  expect(read).toThrow(new RegExp(`^${name} must be .*\\.$`));
  expect(read).not.toThrow(value);
  expect(read).not.toThrow('hunter2');
});

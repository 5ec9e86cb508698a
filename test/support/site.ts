import pg from 'pg';
import { Log } from '../../src/platform/log.js';
import { readSettings } from '../../src/platform/settings.js';
import { Time } from '../../src/platform/time.js';
import { startServer } from '../../src/server.js';
import { connect } from './api.js';
import { freshDatabase } from './database.js';

/** Stands still until a test moves it. */
export class TestTime extends Time {
  at = new Date('2030-03-01T12:00:00Z');

  /** How far the wall clock is off, in milliseconds. */
  error = 0;

  now() {
    return this.error ? new Date(+this.at + this.error) : this.at;
  }

  elapsed() {
    return +this.at;
  }
}

/**
 * Servers in this process on one fresh database, for the length of a test file or a describe.
 * `prepare` gets the site while its database is still empty, before the first start.
 */
export function useSite({ servers = 1, env = {}, prepare = undefined } = {}) {
  let running = [];
  let pool;
  const site = {
    databaseUrl: '',
    time: new TestTime(),
    logged: [],
    /** A client for each server. `api` is the first. */
    apis: [],
    api: undefined,
    app: () => running[0].app,
    apps: () => running.map(({ app }) => app),
    sql: async (text, parameters?) => (await pool.query(text, parameters)).rows,

    async start() {
      const settings = readSettings({ PORT: '0', RATE_LIMIT: 'off', ...env });
      const log = new Log(settings.logLevel, { write: (line) => site.logged.push(line) });
      running = await Promise.all(
        Array.from({ length: servers }, () =>
          startServer(settings, site.databaseUrl, site.time, log),
        ),
      );
      site.apis = await Promise.all(running.map(({ url }) => connect(url)));
      site.api = site.apis[0];
    },
    async stop() {
      await Promise.all(running.splice(0).map((server) => server.close()));
    },
    async restart() {
      await site.stop();
      await site.start();
    },
  };
  beforeAll(async () => {
    site.databaseUrl = await freshDatabase();
    pool = new pg.Pool({ connectionString: site.databaseUrl });
    // Some tests end every connection to the database. The pool then opens another.
    pool.on('error', () => null);
    await prepare?.(site);
    await site.start();
  });
  afterAll(async () => {
    await site.stop();
    await pool?.end();
  });
  return site;
}

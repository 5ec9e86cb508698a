import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import {
  type EmbeddedDatabase,
  openEmbeddedDatabase,
} from '../../src/hosting/embedded/embedded-database.js';
import { Connection } from '../support/connection.js';
import { atEnd } from '../support/lifetime.js';
import { launch } from '../support/server.js';
import { Api } from './api.js';
import { Gauge } from './memory.js';

/** A server and its PostgreSQL in a temporary folder. Either can be stopped and started again. */
export class Site {
  database!: EmbeddedDatabase;
  sql!: pg.Client;
  url!: string;
  api!: Api;
  connection!: Connection;
  gauge!: Gauge;
  private server!: ChildProcess;

  private constructor(
    readonly folder: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  static async open(env: NodeJS.ProcessEnv): Promise<Site> {
    const site = new Site(await mkdtemp(join(tmpdir(), 'goat-bench-')), env);
    atEnd(() => rm(site.folder, { recursive: true, force: true }));
    await site.startDatabase();
    await site.startServer();
    return site;
  }

  async startServer(env: NodeJS.ProcessEnv = {}): Promise<void> {
    this.gauge = new Gauge();
    const { url, child } = await launch([...this.gauge.args, 'serve'], {
      ...this.env,
      ...this.gauge.env,
      DATABASE_URL: this.database.url,
      RATE_LIMIT: 'off',
      ...env,
    });
    this.url = url;
    this.server = child;
    this.api = new Api(this.url);
    this.connection = new Connection(this.url);
  }

  async stopServer(): Promise<void> {
    this.server.kill();
    await once(this.server, 'exit');
  }

  /** Only while the server is stopped. */
  async restartDatabase(): Promise<void> {
    await this.stopDatabase();
    await this.startDatabase();
  }

  async close(): Promise<void> {
    await this.stopServer();
    await this.stopDatabase();
  }

  async has(rows: string): Promise<boolean> {
    return (await this.sql.query(`SELECT FROM ${rows} LIMIT 1`)).rowCount === 1;
  }

  private async startDatabase(): Promise<void> {
    const postgresBin = process.env['POSTGRES_BIN']?.trim() ?? '';
    this.database = await openEmbeddedDatabase({
      dataDir: join(this.folder, 'data'),
      postgresBin: postgresBin || null,
    });
    this.sql = new pg.Client(this.database.url);
    atEnd(() => this.stopDatabase());
    await this.sql.connect();
  }

  private async stopDatabase(): Promise<void> {
    await this.sql.end();
    await this.database.stop();
  }
}

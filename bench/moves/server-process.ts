import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Cluster } from '../support/cluster.js';
import { Connection } from '../support/connection.js';
import { launch } from '../support/server.js';

/** A side's server. Each `run` is a new process, so nothing but the database carries over. */
export class ServerProcess {
  url = '';
  private connections: Connection[] = [];

  constructor(
    private readonly args: string[],
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** The floor's or a peer's server. */
  static ofScript(script: URL, database: Cluster): ServerProcess {
    const env = { DATABASE_URL: database.url, NODE_ENV: 'production' };
    return new ServerProcess(['--import', 'tsx', fileURLToPath(script)], env);
  }

  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    const { url, child } = await launch(this.args, this.env);
    const exited = once(child, 'exit');
    this.url = url;
    this.connections = [];
    try {
      return await work();
    } finally {
      child.kill();
      await exited;
    }
  }

  connection(lane: number): Connection {
    return (this.connections[lane] ??= new Connection(this.url));
  }
}

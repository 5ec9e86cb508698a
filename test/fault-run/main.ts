// npm run faults -- [--faults 100] [--seed 1] [--hurry]
// Two built servers on one PostgreSQL play games through seeded faults. Exits 1 on any breach.
import { randomInt } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../src/engine/index.js';
import { Balancer } from './balancer.js';
import { checkGames } from './check-games.js';
import { Database } from './database.js';
import { inject, type Site } from './inject.js';
import { Load } from './load.js';
import { readLogs } from './logs.js';
import { Notices } from './notices.js';
import { openReceiver, type Receiver } from './receiver.js';
import { Report } from './report.js';
import { Server } from './server.js';
import { signUpUsers } from './users.js';
import { runBenchmark } from '../../bench/support/lifetime.js';

const { values } = parseArgs({
  options: {
    faults: { type: 'string', default: '100' },
    // It fixes the faults. The deals, and so what each fault meets, are the servers' own.
    seed: { type: 'string', default: String(randomInt(1_000_000)) },
    // Does not wait the minute until the leases of dead servers end.
    hurry: { type: 'boolean', default: false },
  },
});
if (!/^\d+$/.test(values.faults) || !/^\d+$/.test(values.seed)) {
  throw new Error('--faults and --seed must be whole numbers.');
}
const [faults, seed] = [Number(values.faults), Number(values.seed)];
const report = new Report();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (report.isInterrupted = true));

await runBenchmark(async () => {
  const database = await Database.open();
  const receiver = await openReceiver();
  const servers = [
    await Server.prepare('A', database, report),
    await Server.prepare('B', database, report),
  ] as const;
  const balancer = new Balancer(servers, seededRandom(seed + 1), report);
  report.say(`${faults} faults, seed ${seed}; PostgreSQL with ${database.description}`);
  await run({ database, servers, balancer, report }, receiver).catch((error: unknown) =>
    report.breach(`The run broke off: ${(error as Error).stack ?? ''}`),
  );
  if (report.isInterrupted) return;

  report.say(`Slowest answer: ${Math.round(balancer.slowest.ms)} ms, ${balancer.slowest.what}`);
  report.print();
  if (report.breaches > 0) {
    process.exitCode = 1;
    console.log(`The servers' logs are in ${keepLogs(servers)}`);
  }
});

async function run(site: Site, receiver: Receiver): Promise<void> {
  const { database, servers, balancer } = site;
  await Promise.all(servers.map((server) => server.recover()));
  const load = new Load(await signUpUsers(balancer, receiver), seededRandom(seed + 2), report);
  load.start();
  let done = 0;
  for await (const fault of inject(site, faults, seededRandom(seed), () => load.noteFault())) {
    report.count(`Faults: ${fault}`);
    report.say(`${++done}. ${fault}`);
  }
  await load.stop();

  report.say('Waiting for the notices that are due');
  const notices = new Notices(database, load.games, receiver.arrivals, report, values.hurry);
  await command(database, 'clocks', 'pause');
  await notices.checkWaitingTurns();

  report.say('Finishing every game');
  await load.finish();
  checkGames(load.games, await readLogs(database), report);
  await Promise.all([notices.checkAll(), audit(database)]);
}

async function audit(database: Database): Promise<void> {
  report.say((await command(database, 'audit')).split('\n').at(-1) ?? '');
}

async function command(database: Database, ...args: string[]): Promise<string> {
  const { succeeded, output } = await database.command(...args);
  if (!succeeded) report.breach(`goat-n-goat ${args.join(' ')} failed: ${output}`);
  return output;
}

function keepLogs(servers: readonly Server[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'goat-faults-'));
  for (const { name, log } of servers) writeFileSync(join(folder, `${name}.log`), log.join('\n'));
  return folder;
}

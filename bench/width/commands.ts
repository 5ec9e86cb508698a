import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Gauge } from './memory.js';
import type { Fixtures } from './population.js';
import type { Site } from './site.js';
import { newName, type Stage } from './stage.js';
import { type Sample, timed, type Timing, withWarm } from './timing.js';

interface Run {
  args?: string[];
  databaseUrl?: string;
}

const COVER_ALL = ['audit', 'rebuild', 'backup', 'restore'];

/** Times start-up, and each command that `--help` lists. The server runs again afterwards. */
export async function timeCommands(stage: Stage, fixtures: Fixtures): Promise<Timing[]> {
  const { site } = stage;
  const recipes = await commandRecipes(stage, fixtures);
  const listed = await commandsUnder([]);
  for (const name of listed.filter((name) => name !== 'serve' && !(name in recipes))) {
    console.log(`  The command ${name} has no recipe, and is not timed.`);
  }

  await site.stopServer();
  const timings: Timing[] = [];
  for (const [name, recipe] of Object.entries(recipes).filter(([name]) => listed.includes(name))) {
    const sample = async (): Promise<Sample> => {
      const { args = [], databaseUrl = site.database.url } = await recipe();
      return run([...name.split(' '), ...args], databaseUrl);
    };
    await site.restartDatabase();
    const timing = await withWarm(`$ ${name}`, await sample(), sample);
    timings.push({ ...timing, coversAll: COVER_ALL.includes(name) });
  }

  await site.restartDatabase();
  const startAgain = (): Promise<Sample> => site.stopServer().then(() => startUp(site));
  return [...timings, await withWarm('$ serve, until ready', await startUp(site), startAgain)];
}

async function commandRecipes(
  stage: Stage,
  { finished }: Fixtures,
): Promise<Record<string, () => Run | Promise<Run>>> {
  const { site, friend } = stage;
  const record = join(site.folder, 'record.json');
  const call = { token: null, path: finished };
  await writeFile(record, JSON.stringify(await stage.call('getRecord', call)));
  let backup = '';
  return {
    'clocks status': () => ({}),
    'clocks pause': () => ({}),
    'clocks resume': () => ({}),
    'clocks extend': () => ({ args: ['1h'] }),
    'add-user': () => ({ args: [newName()] }),
    'reset-password': () => ({ args: [friend.name] }),
    suspend: () => ({ args: [friend.name] }),
    unsuspend: () => ({ args: [friend.name] }),
    promote: () => ({ args: [friend.name] }),
    demote: () => ({ args: [friend.name] }),
    replay: () => ({ args: [record] }),
    arena: () => ({ args: ['easy', 'random', '--games', '10'] }),
    audit: () => ({}),
    rebuild: () => ({}),
    backup: () => ({ args: [(backup = join(site.folder, `${randomUUID()}.backup`))] }),
    async restore() {
      const name = `restored_${Date.now()}`;
      await site.sql.query(`CREATE DATABASE ${name}`);
      const databaseUrl = site.database.url.replace(/\/\w+(?=\?|$)/, `/${name}`);
      return { args: [backup], databaseUrl };
    },
  };
}

function startUp(site: Site): Promise<Sample> {
  return timed(async () => {
    await site.startServer();
    return { bytes: await site.api.size('getReadiness', {}) };
  });
}

/** A failure, such as a fault that `audit` finds, ends the benchmark. */
async function run(args: string[], databaseUrl: string): Promise<Sample> {
  const gauge = new Gauge();
  const sample = await timed(async () => ({
    bytes: (await output(gauge, args, { DATABASE_URL: databaseUrl })).length,
  }));
  return { ...sample, peakBytes: (await gauge.latest()).peak };
}

async function commandsUnder(parents: string[]): Promise<string[]> {
  const help = await output(new Gauge(), [...parents, '--help']);
  const section = /^Commands:\n((?: .*\n)+)/m.exec(help)?.[1];
  if (!section) return [parents.join(' ')];
  const names = section.match(/(?<=^ {2})[a-z-]+/gm)?.filter((name) => name !== 'help') ?? [];
  return (await Promise.all(names.map((name) => commandsUnder([...parents, name])))).flat();
}

async function output(gauge: Gauge, args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const { stdout } = await promisify(execFile)(process.execPath, [...gauge.args, ...args], {
    env: { ...process.env, ...gauge.env, ...env },
    timeout: 600_000,
  });
  return stdout;
}

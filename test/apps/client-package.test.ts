import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import * as engine from '../../src/engine/index.js';
import { ok } from '../support/api.js';
import { playTurns, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';

const site = useSite();

test("the package installs from the server alone, is small, and the docs' samples compile under strict and run", async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'goat-client-'));
  const env = { PATH: process.env.PATH, HOME: cwd, GOAT_URL: site.api.url };
  const run = (program, ...args) =>
    promisify(execFile)(program, args, { cwd, env }).catch((error) =>
      Promise.reject(new Error(error.stdout + error.stderr)),
    );
  try {
    await writeFile(join(cwd, 'package.json'), '{"type": "module"}');
    // The site stands in for the registry too, so any package that is not bundled fails to install.
    await run(
      'npm',
      'install',
      '--no-audit',
      '--no-update-notifier',
      '--registry',
      site.api.url,
      `${site.api.url}/client.tgz`,
    );
    expect(parseInt((await run('du', '-sk', 'node_modules')).stdout)).toBeLessThan(1950);

    const samples = [
      ...(await readFile('docs/clients.md', 'utf8')).matchAll(/^```ts\n(.*?)^```/gms),
    ].map(([, code], at) => [`sample${at}`, code]);
    expect(samples.length).toBeGreaterThan(1);
    for (const [name, code] of samples) await writeFile(join(cwd, `${name}.ts`), code);
    const options = `--strict --module nodenext --target es2023 --types node --typeRoots ${resolve('node_modules/@types')}`;
    await run(
      resolve('node_modules/.bin/tsc'),
      ...options.split(' '),
      ...samples.map(([name]) => `${name}.ts`),
    );
    for (const [name] of samples)
      expect((await run(process.execPath, `${name}.js`)).stdout).toMatch(/place: 1/);
  } finally {
    await rm(cwd, { recursive: true });
  }
}, 120_000);

test('the engine takes the record and the events of a finished game as the API answers them', async () => {
  const table = await startGame(await signUpMany(site, 3));
  await playTurns(table, 2);
  const read = (part) => ok(table.creator.get(`${table.path}/${part}`));
  const running = (await read('events')).items;
  expect(() => engine.replay(running)).toThrow('hide cards');
  const { game } = (await playTurns(table)).at(-1);
  const [record, { items: events }] = [await read('record'), await read('events')];
  for (const log of [engine.playRecord(record), events]) {
    expect(engine.viewPosition(engine.replay(log), 'all')).toEqual(game.position);
    expect(engine.recordOf(log)).toMatchObject({ scores: record.scores, shuffles: { length: 2 } });
  }
});

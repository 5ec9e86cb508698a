import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { PROBLEM_STATUS } from '../../src/platform/problems/codes.js';
import { ok } from '../support/api.js';
import { useSite } from '../support/site.js';

const readme = readFileSync('README.md', 'utf8');
const site = useSite({ env: { RATE_LIMIT: 'on' } });

test("the README's first game plays to the end and steps back to the deal", async () => {
  const section = readme.split(/^## /m).find((text) => text.startsWith('A first game'));
  const blocks = [...section.matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block);
  const script = [...blocks, 'echo "$ADA"'].join('\n');
  const env = { PATH: process.env.PATH, PORT: new URL(site.api.url).port };
  const { stdout, stderr } = await promisify(execFile)('sh', ['-euc', script], {
    env,
    timeout: 50_000,
  });
  expect(stderr).toBe('');

  const ada = site.api.as(stdout.trim().split('\n').at(-1));
  const [game] = (await ok(ada.get('/v1/games'))).items;
  expect(game.status).toBe('finished');
  expect(stdout).toContain(JSON.stringify(game.result));
  const turns = game.position.turn - 1;
  const steps = [...stdout.matchAll(/^after (\d+) turns: row [RBG]/gm)].map(([, n]) => Number(n));
  expect(steps).toEqual(Array.from({ length: turns + 1 }, (_, back) => turns - back));
});

test('the README links to every page of the docs, and to no file that is missing', () => {
  const links = [...readme.matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, path]) => path);
  const pages = readdirSync('docs').filter((file) => file.endsWith('.md'));
  expect(links).toEqual(expect.arrayContaining(pages.map((page) => `docs/${page}`)));
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

test('the API page lists every error code under its status', () => {
  const rows = readFileSync('docs/api.md', 'utf8').matchAll(/^\| (\d{3}) +\|([^|]+)/gm);
  const listed = [...rows].flatMap(([, status, codes]) =>
    [...codes.matchAll(/`(.+?)`/g)].map(([, code]) => [code, Number(status)]),
  );
  expect(Object.fromEntries(listed)).toEqual(PROBLEM_STATUS);
});

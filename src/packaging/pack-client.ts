// The last step of a build: packs what tsconfig.client.json has compiled, for the server to serve.

import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT, VERSION } from '../platform/package.js';

const FOLDER = join(PACKAGE_ROOT, 'dist/package');

/** Bundled, so that installing asks no registry. */
const DEPENDENCIES = ['openapi-fetch', 'openapi-typescript-helpers', 'eventsource-parser'];

const dependencies = DEPENDENCIES.map((name): [string, string] => {
  const installed = join(PACKAGE_ROOT, 'node_modules', name);
  cpSync(installed, join(FOLDER, 'node_modules', name), { recursive: true, dereference: true });
  return [
    name,
    (JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')) as { version: string })
      .version,
  ];
});

const entry = (folder: string): object => ({
  types: `./${folder}/index.d.ts`,
  default: `./${folder}/index.js`,
});
const manifest = {
  name: 'goat-n-goat-client',
  version: VERSION,
  description: "The typed client, the engine and the bots of a Goat 'n' Goat server",
  license: 'MIT',
  type: 'module',
  sideEffects: false,
  exports: { '.': entry('client'), './engine': entry('engine'), './bots': entry('bots') },
  dependencies: Object.fromEntries(dependencies),
  bundleDependencies: DEPENDENCIES,
};
writeFileSync(join(FOLDER, 'package.json'), JSON.stringify(manifest, null, 2));
cpSync(join(PACKAGE_ROOT, 'LICENSE'), join(FOLDER, 'LICENSE'));

// Under `npm pack --dry-run` or `npm install -g`, npm's own settings would reach this call too.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')),
);
execFileSync('npm', ['pack', '--silent'], {
  cwd: FOLDER,
  env,
  shell: process.platform === 'win32',
});
renameSync(
  join(FOLDER, `${manifest.name}-${VERSION}.tgz`),
  join(PACKAGE_ROOT, 'dist/web/client.tgz'),
);
rmSync(FOLDER, { recursive: true });

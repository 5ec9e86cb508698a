/** Tests of pure code, which need neither a build nor PostgreSQL. */
const UNIT = [
  'test/engine/',
  'test/bots/',
  'test/arena/match.test.ts',
  'test/hosting/settings.test.ts',
  'test/notifications/story.test.ts',
];
const FAULTS = ['test/faults/'];
/** Tests that call `jest.mock`, which only Jest's own runner has. */
const MODULE_MOCKS = ['test/games/secrecy.test.ts'];

const only = (paths) => ({
  roots: ['test', 'src'],
  testRegex: paths.map((path) => (path.endsWith('/') ? `${path}.*\\.test\\.ts$` : path)),
});

// Jest's own runner loads Nest and TypeORM afresh for each file, in a sandbox that slows the bots'
// search many times over. This one runs the files in plain Node, so a worker loads them once.
const inPlainNode = {
  runner: 'jest-light-runner',
  setupFiles: ['./test/support/load-typescript.js'],
  setupFilesAfterEnv: ['./test/support/time-limit.ts'],
};

// Jest cannot load ES modules on Node 20, so these packages are compiled along with our code.
const ES_MODULES = [
  '@nestjs',
  'content-disposition',
  'cookie',
  'env-paths',
  'is-safe-filename',
  'path-to-regexp',
  'request-filtering-agent',
  'web-push',
  // What web-push imports.
  'agent-base',
  'https-proxy-agent',
  'proxy-agent-negotiate',
];

// For Jest's own runner, and for the global setup under either runner.
const compiled = {
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transformIgnorePatterns: [`^(?!.*/node_modules/(${ES_MODULES.join('|')})).*/node_modules/`],
  transform: {
    '\\.[jt]s$': [
      '@swc/jest',
      {
        module: { type: 'commonjs' },
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: {
            legacyDecorator: true,
            decoratorMetadata: true,
            useDefineForClassFields: false,
          },
        },
      },
    ],
  },
};

const withPostgres = {
  ...compiled,
  globalSetup: './test/support/global-setup.ts',
  globalTeardown: './test/support/global-teardown.ts',
};

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  projects: [
    { displayName: 'unit', ...only(UNIT), ...inPlainNode },
    {
      displayName: 'server',
      ...only(['test/']),
      testPathIgnorePatterns: [...UNIT, ...FAULTS, ...MODULE_MOCKS],
      ...inPlainNode,
      ...withPostgres,
    },
    { displayName: 'mocks', ...only(MODULE_MOCKS), ...withPostgres },
    { displayName: 'faults', ...only(FAULTS), ...withPostgres },
  ],
};

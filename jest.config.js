/** Tests of pure code, which need neither a build nor PostgreSQL. */
const UNIT = [
  'test/engine/',
  'test/bots/',
  'test/architecture/',
  'test/arena/match.test.ts',
  'test/tournaments/pairing.test.ts',
  'test/tournaments/rank.test.ts',
  'test/standings/rate.test.ts',
  'test/hosting/settings.test.ts',
  'test/notifications/story.test.ts',
];
const FAULTS = ['test/faults/'];

// Jest's own runner loads Nest and TypeORM afresh for each file, in a sandbox that slows the bots'
// search many times over. This one runs the files in plain Node, so a worker loads them once.
const project = (displayName, paths) => ({
  displayName,
  roots: ['test', 'src'],
  testRegex: paths.map((path) => (path.endsWith('/') ? `${path}.*\\.test\\.ts$` : path)),
  runner: 'jest-light-runner',
  setupFiles: ['./test/support/load-typescript.js'],
  setupFilesAfterEnv: ['./test/support/time-limit.ts'],
});

const withPostgres = {
  globalSetup: './test/support/global-setup.ts',
  globalTeardown: './test/support/global-teardown.ts',
  // Only for those two files.
  transform: { '\\.ts$': '@swc/jest' },
};

export default {
  maxWorkers: 2,
  projects: [
    project('unit', UNIT),
    {
      ...project('server', ['test/']),
      testPathIgnorePatterns: [...UNIT, ...FAULTS],
      ...withPostgres,
    },
    { ...project('faults', FAULTS), ...withPostgres },
  ],
};

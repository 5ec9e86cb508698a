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

export default {
  roots: ['test', 'src'],
  testRegex: '\\.test\\.ts$',
  testTimeout: 60_000,
  maxWorkers: 2,
  globalSetup: './test/support/global-setup.ts',
  globalTeardown: './test/support/global-teardown.ts',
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

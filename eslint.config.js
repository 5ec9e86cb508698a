import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import hooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';

/** Each folder of src/, and the folders that it may import. */
const MAY_IMPORT = {
  engine: [],
  client: [],
  bots: ['engine'],
  arena: ['engine', 'bots'],
  training: ['engine', 'bots'],
  platform: [],
  pages: ['platform'],
  backup: ['platform'],
  'event-log': ['platform'],
  accounts: ['platform'],
  admission: ['platform', 'accounts'],
  games: ['platform', 'engine', 'bots', 'event-log', 'accounts'],
  clocks: ['platform', 'engine', 'bots', 'accounts', 'games'],
  notifications: ['platform', 'pages', 'engine', 'event-log', 'accounts', 'games'],
  chat: ['platform', 'accounts', 'games'],
  'personal-data': ['replays', 'platform', 'accounts', 'games', 'clocks', 'chat', 'notifications'],
  replays: ['platform', 'pages', 'engine', 'event-log', 'bots', 'accounts', 'games'],
  standings: ['platform', 'engine', 'bots', 'accounts', 'games'],
  ratings: ['platform', 'accounts', 'games'],
  audit: ['engine', 'event-log', 'games', 'ratings'],
  thinking: ['platform', 'engine', 'bots', 'accounts', 'games'],
  streams: ['platform', 'accounts', 'games', 'chat'],
};

export default defineConfig(
  { ignores: ['dist', 'coverage', 'test-results', '**/*.generated.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['{src,migrations,bench,web,test/fault-run}/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // Entities and DTOs are classes only to carry decorators; plain objects stand in for them.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
            target: `src/${folder}`,
            from: 'src',
            except: [folder, ...allowed],
          })),
        },
      ],
    },
  },
  {
    files: ['web/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': hooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-globals': ['error', { name: 'fetch', message: 'Use the typed client.' }],
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/src/(?!pages/pages)',
              message: 'The page holds no rule and no server code: it asks the API.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['examples/**'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly' } },
  },
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^[^.]', message: 'The engine imports no package.' }] },
      ],
    },
  },
);

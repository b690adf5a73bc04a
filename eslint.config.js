import { readFileSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const root = new URL('.', import.meta.url);
const catalogue = JSON.parse(readFileSync(new URL('tooling/antd-catalogue.json', root), 'utf8'));
const remotes = readdirSync(root).filter((name) => name.startsWith('mf-'));
const TESTS = ['**/*.test.*', '**/*.spec.*', '**/*.fixture.*'];

/** Refuses the named workspaces, by package name or by a relative path into their source. */
const workspaces = (names, message) => ({
  regex: `^(@workation/)?(${names.join('|')})(/|$)|\\.\\./(${names.join('|')})/src/`,
  message,
});

const SHARED_BY_PATH = {
  regex: '\\.\\./shared/src/',
  message: 'Import only the subpaths that shared/package.json exports.',
};

const ANTD_CATALOGUE = {
  regex: `^antd(?!/es/(${catalogue.join('|')})$)(/|$)`,
  allowTypeImports: true,
  message: 'Import antd/es/<component> from the catalogue; anything else loses theme and locale.',
};

const FIRST_LOAD = [
  ANTD_CATALOGUE,
  { regex: '^react-router', message: 'Import the router from @workation/shared/host.' },
  {
    regex: '^(zod|@workation/shared/(contracts/.*|errors))$',
    allowTypeImports: true,
    message: 'Browsers take only types from the contracts. Put constants in shared/rules.',
  },
];

const restrict = (files, patterns) => ({
  files,
  ignores: TESTS,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['**/dist/', '.cache/', '.data/', 'test-results/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: TESTS, languageOptions: { globals: globals.jest } },
  {
    files: ['*/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'react-hooks': reactHooks },
    rules: {
      eqeqeq: ['error', 'smart'],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  {
    // These return zod schemas, whose inferred types are the contract.
    files: ['shared/src/contracts/**'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  ...['shell', ...remotes].map((name) =>
    restrict(
      [`${name}/src/**`],
      [
        workspaces(
          ['shell', ...remotes, 'api', 'gateway', 'cli'].filter((other) => other !== name),
          'Deployables meet through URLs and the API, never through imports.',
        ),
        SHARED_BY_PATH,
        ...FIRST_LOAD,
      ],
    ),
  ),
  restrict(
    ['shared/src/**'],
    [
      workspaces(['shell', ...remotes, 'api', 'gateway', 'cli'], 'shared imports no deployable.'),
      ANTD_CATALOGUE,
    ],
  ),
  restrict(
    ['api/src/**'],
    [
      workspaces(['shell', ...remotes, 'gateway', 'cli'], 'The API imports only shared.'),
      SHARED_BY_PATH,
    ],
  ),
);

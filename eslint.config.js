import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { remotes } from './scripts/workspace.js';
import { SERVER_WORKSPACES, readAreas } from './tooling/eslint/areas.js';
import { doors } from './tooling/eslint/doors.js';

const root = new URL('.', import.meta.url);
const readJson = (file) => JSON.parse(readFileSync(new URL(file, root), 'utf8'));
const catalogue = readJson('tooling/antd-catalogue.json');
const openapi = readJson('docs/openapi.json');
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

/** npm would also find another team's packages, which that team may change or drop. */
const undeclaredIn = (app) => ({
  regex: `^(?!\\.|(${Object.keys(readJson(`${app}/package.json`).dependencies).join('|')})(/|$))`,
  message: `Declare it in ${app}/package.json: npm install -w ${app} NAME`,
});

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

const ONE_WAY_TO_WRITE = {
  regex: '^@tanstack/react-query$',
  importNames: ['useMutation'],
  message: 'Send with useAction from @workation/shared/forms/use-action.',
};

const LOCKS_NEED_TRX = [
  {
    selector: 'Identifier[name="trx"] > TSTypeAnnotation > TSTypeReference[typeName.name="Db"]',
    message: 'Type a transaction as Trx, so that the compiler refuses a plain Db.',
  },
  {
    selector:
      'MemberExpression[property.name=/^for(NoKey|Key)?(Update|Share)$/]:not(:function:has(> Identifier.params[name="trx"]) *)',
    message: 'A lock lasts only as long as its transaction: take `trx: Trx`.',
  },
];

const KEYED_CALLS = Object.entries(openapi.paths).flatMap(([path, methods]) =>
  Object.entries(methods)
    .filter(([, { parameters }]) => parameters?.some(({ name }) => name === 'idempotency-key'))
    .map(([method]) => `[arguments.0.value="${method.toUpperCase()} ${path}"]`),
);

const SEND_THE_KEY = {
  selector: `CallExpression[callee.name="api"]:matches(${KEYED_CALLS}):not(:has(Property[key.name="headers"]))`,
  message: 'Pass the `headers` that useAction gives `send`, or a lost reply makes this act twice.',
};

const serverSources = SERVER_WORKSPACES.map((name) => `${name}/src/**/*.ts`);

const restrict = (files, patterns) => ({
  files,
  ignores: TESTS,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['**/dist/', '.cache/', '.data/', 'test-results/', 'screenshots/'] },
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
      'no-restricted-syntax': ['error', SEND_THE_KEY],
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
          ['shell', ...remotes, ...SERVER_WORKSPACES].filter((other) => other !== name),
          'Deployables meet through URLs and the API, never through imports.',
        ),
        SHARED_BY_PATH,
        ONE_WAY_TO_WRITE,
        ...(readJson(`${name}/package.json`).dependencies ? [undeclaredIn(name)] : []),
        ...FIRST_LOAD,
      ],
    ),
  ),
  restrict(
    ['shared/src/**'],
    [
      workspaces(['shell', ...remotes, ...SERVER_WORKSPACES], 'shared imports no deployable.'),
      ANTD_CATALOGUE,
    ],
  ),
  restrict(serverSources, [
    workspaces(['shell', ...remotes], 'The server imports no browser app.'),
    SHARED_BY_PATH,
  ]),
  {
    files: serverSources,
    ignores: TESTS,
    plugins: { areas: { rules: { doors } } },
    rules: {
      // As an option, a new order or table also empties ESLint's cache.
      'areas/doors': ['error', readAreas(fileURLToPath(root))],
      'no-restricted-syntax': ['error', ...LOCKS_NEED_TRX],
    },
  },
);

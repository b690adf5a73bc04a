import { availableParallelism } from 'node:os';

const swc = (options) => [
  '@swc/jest',
  { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } }, ...options },
];

const common = { modulePathIgnorePatterns: ['/dist/', '<rootDir>/\\.(cache|data)/'] };

export default {
  testTimeout: 60_000,
  // jest would leave one of two cores idle.
  maxWorkers: Math.min(availableParallelism(), 4),
  workerIdleMemoryLimit: '2GB',
  // Time for a worker's embedded database to close.
  workerGracefulExitTimeout: 5000,
  openHandlesTimeout: 5000,
  projects: [
    {
      ...common,
      displayName: 'server',
      testEnvironment: '<rootDir>/tooling/jest/server-environment.js',
      testMatch: [
        '<rootDir>/{api,demo,gateway,cli}/src/**/*.test.ts',
        '<rootDir>/tooling/**/*.test.js',
      ],
      extensionsToTreatAsEsm: ['.ts'],
      transform: { '\\.ts$': swc() },
      globalSetup: '<rootDir>/tooling/jest/pglite-snapshot.js',
    },
    {
      ...common,
      displayName: 'browser',
      testEnvironment: '<rootDir>/tooling/jest/browser-environment.js',
      testMatch: ['<rootDir>/{shared,shell,mf-*}/src/**/*.test.{ts,tsx}'],
      transform: { '\\.tsx?$': swc({ module: { type: 'commonjs' } }) },
      setupFilesAfterEnv: ['<rootDir>/tooling/jest/browser-setup.ts'],
      moduleNameMapper: {
        '^antd/es/(.*)$': 'antd/lib/$1',
        '\\.module\\.css$': 'identity-obj-proxy',
        '\\.(css|svg|wasm)$': '<rootDir>/tooling/jest/asset.cjs',
      },
    },
  ],
};

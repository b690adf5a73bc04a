import { readFile } from 'node:fs/promises';
import { TestEnvironment } from 'jest-environment-node';
import { pinGlobals } from './pin-globals.js';

const EMPTY_IT = `
  rollback;
  drop schema if exists pgboss, public cascade;
  create schema public;`;

/** Longer than the gap between two test files. */
const LAST_FILE_MS = 300;

/** This worker's databases that no test is using. They outlive each test file's sandbox. */
const idle = [];
let closing;

async function startPglite() {
  const { PGlite } = await import('@electric-sql/pglite');
  return PGlite.create({ loadDataDir: new Blob([await readFile(process.env.PGLITE_SNAPSHOT)]) });
}

/** Emptying a PGlite takes a moment, where starting one and warming its code takes seconds. */
async function borrowPglite() {
  const { createPgConfig } = await import('@electric-sql/pglite/node-postgres');
  const pglite = idle.pop() ?? (await startPglite());
  return {
    config: createPgConfig(pglite),
    async giveBack() {
      await pglite.exec(EMPTY_IT);
      await pglite.exec('discard all');
      idle.push(pglite);
    },
  };
}

/** Node, with the embedded databases that `api/src/testing/test-database.ts` borrows. */
export default class ServerEnvironment extends TestEnvironment {
  async setup() {
    clearTimeout(closing);
    await super.setup();
    pinGlobals(this.getVmContext());
    this.global.borrowPglite = borrowPglite;
  }

  async teardown() {
    await super.teardown();
    // Nothing tells a worker that its last file is done, and an open PGlite would keep it alive.
    closing = setTimeout(() => idle.splice(0).forEach((pglite) => pglite.close()), LAST_FILE_MS);
  }
}

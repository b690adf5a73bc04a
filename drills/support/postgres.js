import { execFileSync } from 'node:child_process';
import { chownSync } from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { daemon, freePort, newFolder } from './daemon.js';
import { findProgram } from './programs.js';

const NOBODY = { uid: 65534, gid: 65534 };
/** PostgreSQL's signals for a fast shutdown, and for one as abrupt as a crash. */
export const SHUT_DOWN = 'SIGINT';
export const CRASH = 'SIGQUIT';

/** The rows of one statement, on a connection of its own. */
export async function query(url, text, values) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** A new server. Unless `extraFlags` say otherwise, every commit is flushed to disk. */
export async function startPostgres(extraFlags = []) {
  const initdb = findProgram('initdb', 'postgresql');
  const folder = newFolder('postgres');
  const port = await freePort();
  // PostgreSQL will not run as root.
  const options = { cwd: folder, ...(process.getuid() === 0 && NOBODY) };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const flags = ['-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(initdb, ['-D', folder, ...flags], options);

  const urlOf = (user, name) => `postgres://${user}@127.0.0.1:${port}/${name}`;
  const asAdmin = (text) => query(urlOf('postgres', 'postgres'), text);
  const server = daemon({
    command: path.join(path.dirname(initdb), 'postgres'),
    args: ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', ...extraFlags],
    options,
    isReady: () => asAdmin('select 1'),
  });
  await server.start();
  await asAdmin('create role workation login');

  return {
    ...server,
    adminUrl: urlOf('postgres', 'postgres'),
    /** Owned by an ordinary role, as on a managed service. */
    async createDatabase(name) {
      await asAdmin(`create database ${name} owner workation`);
      return urlOf('workation', name);
    },
  };
}

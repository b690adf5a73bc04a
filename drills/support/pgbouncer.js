import { chmodSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { daemon, freePort, newFolder } from './daemon.js';
import { query } from './postgres.js';
import { installedProgram } from './programs.js';

/** PgBouncer in session mode, with its stock settings otherwise. */
export async function startPgBouncer(databaseUrl) {
  const target = new URL(databaseUrl);
  const folder = newFolder('pgbouncer');
  chmodSync(folder, 0o755);
  const port = await freePort();
  const [config, users] = ['pgbouncer.ini', 'users'].map((name) => path.join(folder, name));
  writeFileSync(users, `"${target.username}" ""`);
  const lines = [
    '[databases]',
    `* = host=127.0.0.1 port=${target.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    `auth_file = ${users}`,
    'pool_mode = session',
  ];
  writeFileSync(config, lines.join('\n'));

  const url = Object.assign(new URL(databaseUrl), { port }).href;
  const bouncer = daemon({
    command: installedProgram('pgbouncer'),
    // It will not run as root.
    args: [...(process.getuid() === 0 ? ['-u', 'nobody'] : []), config],
    isReady: () => query(url, 'select 1'),
  });
  await bouncer.start();
  return { ...bouncer, url };
}

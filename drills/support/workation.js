import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { root } from '../../scripts/workspace.js';
import { daemon, freePort, newFolder } from './daemon.js';

const COMMAND = path.join(root, 'cli/bin/workation.js');

/** Only the given settings apply, so a drill can never reach the developer's own database. */
const environment = (settings) => ({ PATH: process.env.PATH, HOST: '127.0.0.1', ...settings });

export function productionSettings(settings) {
  return {
    WORKATION_MODE: 'production',
    WORKATION_SECRET: randomUUID(),
    DATA_DIR: newFolder('data'),
    BANK_NAME: '가상은행',
    BANK_ACCOUNT_NO: '000-0000-0000',
    BANK_ACCOUNT_HOLDER: '가상의 회사',
    ...settings,
  };
}

/** Runs one `workation` command to its end. */
export function workation(args, settings, input = '') {
  return new Promise((resolve) => {
    const options = { env: environment(settings), cwd: newFolder('cwd') };
    execFile(process.execPath, [COMMAND, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    ).stdin.end(input);
  });
}

/** A server process, not yet started. */
export async function createServer(settings, flags = []) {
  const port = settings.PORT ?? (await freePort());
  const url = `http://127.0.0.1:${port}`;
  const server = daemon({
    command: process.execPath,
    args: [COMMAND, 'start', ...flags],
    options: {
      env: environment({ PUBLIC_URL: url, ...settings, PORT: port }),
      cwd: newFolder('cwd'),
    },
    isReady: async () => (await fetch(`${url}/healthz`)).ok,
  });
  return { ...server, url, port };
}

import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { root } from '../../scripts/workspace.js';
import { daemon, freePort, newFolder } from './daemon.js';

const commandIn = (copy) => path.join(copy, 'cli/bin/workation.js');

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

/** Runs one `workation` command to its end. `copy` is the built checkout that it comes from. */
export function workation(args, settings, input = '', copy = root) {
  return new Promise((resolve) => {
    const options = { env: environment(settings), cwd: newFolder('cwd') };
    execFile(process.execPath, [commandIn(copy), ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    ).stdin.end(input);
  });
}

/** A server process, not yet started. */
export async function createServer(settings, flags = [], copy = root) {
  const port = settings.PORT ?? (await freePort());
  const url = `http://127.0.0.1:${port}`;
  const server = daemon({
    command: process.execPath,
    args: [commandIn(copy), 'start', ...flags],
    options: {
      env: environment({ PUBLIC_URL: url, ...settings, PORT: port }),
      cwd: newFolder('cwd'),
    },
    isReady: async () => (await fetch(`${url}/healthz`)).ok,
  });
  return { ...server, url, port };
}

import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/workspace.js';
import { daemon, newFolder } from './daemon.js';
import { findProgram } from './programs.js';

const TEMPORARY_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Under root, conda-forge's build asks for a group called nobody, which Debian does not have. */
function workerUser() {
  if (process.getuid() !== 0) return '';
  return `user nobody ${execFileSync('id', ['-gn', 'nobody'], { encoding: 'utf8' }).trim()};`;
}

/** nginx with the site configuration that the deployment ships, in front of `servers`. */
export async function startNginx(port, servers) {
  const folder = newFolder('nginx');
  chmodSync(folder, 0o755);
  const config = path.join(folder, 'nginx.conf');
  writeFileSync(
    config,
    `daemon off;
    ${workerUser()}
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${TEMPORARY_PATHS.map((name) => `${name}_temp_path ${name};`).join('\n')}
      upstream workation {
        ${servers.map((server) => `server 127.0.0.1:${server.port} max_fails=0;`).join('\n')}
        keepalive 32;
      }
      server {
        listen 127.0.0.1:${port};
        include ${JSON.stringify(path.join(root, 'deploy/nginx/site.conf'))};
      }
    }`,
  );
  const nginx = daemon({
    command: findProgram('nginx', 'nginx'),
    args: ['-p', folder, '-c', config, '-e', 'stderr'],
    isReady: async () => (await fetch(`http://127.0.0.1:${port}/livez`)).ok,
  });
  await nginx.start();
  return nginx;
}

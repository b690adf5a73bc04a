import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { readSettings } from '../api/src/platform/settings/settings';
import { apps, root } from '../scripts/workspace.js';
import { freePort, newFolder } from './support/daemon.js';
import { findProgram, fromCondaForge } from './support/programs.js';

const SECRETS = ['WORKATION_SECRET', 'RELEASE_TOKEN', 'POSTGRES_PASSWORD', 'S3_SECRET_ACCESS_KEY'];

function composeServices(secret) {
  const env = {
    PATH: process.env.PATH,
    ...Object.fromEntries(SECRETS.map((name) => [name, secret])),
  };
  // Run from an empty folder, so that a developer's own .env is not read.
  const args = [
    '--file',
    path.join(root, 'docker-compose.yml'),
    '--project-directory',
    newFolder('compose'),
  ];
  const compose = findProgram('docker-compose', 'docker-compose');
  return JSON.parse(execFileSync(compose, [...args, 'config', '--format', 'json'], { env }))
    .services;
}

test('each app has a deploy job that builds only itself and starts nothing else', () => {
  const jobs = Object.entries(composeServices('')).filter(
    ([, { build }]) => build?.target === 'release',
  );
  expect(jobs.map(([name]) => name).sort()).toEqual(apps.toSorted());
  for (const [name, job] of jobs) {
    expect([job.build.args, job.depends_on, job.restart]).toEqual([{ APP: name }, undefined, 'no']);
  }
});

test('the two replicas get valid production settings, and stop without their secrets', () => {
  const { server } = composeServices('s'.repeat(64));
  expect(server.deploy.replicas).toBe(2);
  expect(readSettings(server.environment)).toMatchObject({
    WORKATION_MODE: 'production',
    PUBLIC_URL: 'http://localhost:8080',
    S3_URL: expect.any(String),
  });
  expect(() => readSettings(composeServices('').server.environment)).toThrow('WORKATION_SECRET');
});

test("nginx accepts the proxy's configuration", async () => {
  const folder = newFolder('proxy');
  const server = readFileSync(path.join(root, 'deploy/nginx/compose.conf'), 'utf8')
    .replace('/etc/nginx/site.conf', path.join(root, 'deploy/nginx/site.conf'))
    .replace('listen 80', `listen 127.0.0.1:${await freePort()}`);
  const config = path.join(folder, 'nginx.conf');
  mkdirSync(path.join(folder, 'var/tmp/nginx'), { recursive: true });
  writeFileSync(config, `user root; pid nginx.pid; events {} http { access_log off; ${server} }`);
  // Debian's nginx is older than the image's, and cannot resolve an upstream at run time.
  const nginx = fromCondaForge('nginx', 'nginx');
  expect(() =>
    execFileSync(nginx, ['-t', '-p', folder, '-c', config, '-e', 'stderr'], { stdio: 'pipe' }),
  ).not.toThrow();
});

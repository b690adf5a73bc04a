import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { S3 } from '@aws-sdk/client-s3';
import { daemon, freePort, newFolder } from './daemon.js';
import { findProgram } from './programs.js';

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const KEYS = { accessKey: 'drill-access-key', secretKey: 'drill-secret-key' };

/** SeaweedFS as an S3 service that checks signatures. `settings` name a bucket not yet made. */
export async function startSeaweed() {
  const folder = newFolder('seaweed');
  const config = path.join(folder, 's3.json');
  const identity = { name: 'workation', credentials: [KEYS], actions: ['Admin'] };
  writeFileSync(config, JSON.stringify({ identities: [identity] }));

  const flags = {
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.electionTimeout': '1s',
    'master.volumeSizeLimitMB': 256,
    'volume.max': 30,
    'volume.minFreeSpace': '100MiB',
    'volume.preStopSeconds': 0,
    s3: true,
    's3.config': config,
    's3.port.iceberg': 0,
  };
  for (const part of ['master', 'volume', 'filer', 's3']) {
    flags[`${part}.port`] = await freePort();
    flags[`${part}.port.grpc`] = await freePort();
  }
  const url = `http://127.0.0.1:${flags['s3.port']}`;
  const credentials = { accessKeyId: KEYS.accessKey, secretAccessKey: KEYS.secretKey };
  const client = new S3({ endpoint: url, region: 'us-east-1', credentials, maxAttempts: 1 });
  const server = daemon({
    command: findProgram('weed', 'seaweedfs'),
    args: ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)],
    options: { cwd: folder, env: { PATH: process.env.PATH } },
    // It answers well before it can store anything.
    async isReady() {
      await client.createBucket({ Bucket: 'probe' }).catch(() => undefined);
      return client.putObject({ Bucket: 'probe', Key: 'file', Body: 'x'.repeat(4096) });
    },
  });
  await server.start();
  return {
    ...server,
    settings: {
      S3_URL: `${url}/workation`,
      S3_ACCESS_KEY_ID: KEYS.accessKey,
      S3_SECRET_ACCESS_KEY: KEYS.secretKey,
    },
  };
}

import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { request as httpRequest } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSession } from '../auth';
import { startTestServer } from '../testing/test-server';

const MEGABYTE = 1024 * 1024;
const FILE_HEAD =
  '--edge\r\nContent-Disposition: form-data; name="files"; filename="큰 파일.pdf"\r\n\r\n%PDF-1.4';
let server;
let member;

beforeAll(async () => {
  server = await startTestServer();
  member = await server.member();
});
afterAll(() => server.stop());

const stored = () =>
  readdir(path.join(server.services.settings.DATA_DIR, 'uploads')).catch(() => []);

async function until(condition) {
  while (!(await condition())) await sleep(20);
}

async function beginUpload() {
  const { accessToken } = await startSession(server.services, server.services.db, member.id, '');
  const upload = httpRequest(`${server.url}/api/qna`, {
    method: 'POST',
    headers: {
      Authorization: `Bearer ${accessToken}`,
      'Content-Type': 'multipart/form-data; boundary=edge',
    },
  });
  upload.on('error', () => undefined).write(FILE_HEAD);
  return upload;
}

test('a file is refused at its limit, before the sender has finished', async () => {
  const upload = await beginUpload();
  upload.write(Buffer.alloc(21 * MEGABYTE));
  const [response] = await once(upload, 'response');
  expect(await json(response)).toMatchObject({
    errorCode: 'FILE-0001',
    message: expect.stringContaining('큰 파일.pdf'),
  });
  upload.destroy();
  expect(await stored()).toEqual([]);
});

test('a client that reads only after sending everything still gets the refusal', async () => {
  const upload = await beginUpload();
  const answered = once(upload, 'response');
  await once(upload.end(Buffer.alloc(64 * MEGABYTE)), 'finish');
  expect((await json((await answered)[0])).errorCode).toBe('FILE-0001');
});

test('a file reaches the store while it arrives, and goes when its sender hangs up', async () => {
  const upload = await beginUpload();
  upload.write(Buffer.alloc(MEGABYTE));
  await until(async () => (await stored()).length === 1);
  upload.destroy();
  await until(async () => (await stored()).length === 0);
  expect((await member.ok('GET /api/qna')).content).toEqual([]);
});

test('too many fields are refused with the limit', async () => {
  const { status, body } = await member.call('POST /api/qna', { form: { x: Array(201).fill(1) } });
  expect([status, body.message]).toEqual([413, expect.stringContaining('200개')]);
});

import { randomBytes } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'content-disposition';
import { startSession } from '../../auth';
import { startTestServer } from '../../testing/test-server';
import { QUESTION, ask, pdf } from '../support.fixture';

const MEGABYTE = 1024 * 1024;

let server, member, before;
beforeAll(async () => (server = await startTestServer()));
beforeEach(async () => {
  member = await server.member();
  before = await onDisk();
});
afterAll(() => server.stop());

/** Half-written files included. */
async function onDisk() {
  const folder = path.join(server.services.settings.DATA_DIR, 'uploads');
  return (await readdir(folder).catch(() => [])).map((name) => path.join(folder, name));
}
const added = async () => (await onDisk()).filter((file) => !before.includes(file));
const until = async (isMet) => {
  while (!(await isMet())) await sleep(50);
};
const download = ({ id }) => member.call('GET /api/qna/file/{fileId}', { params: { fileId: id } });

test('3 MB comes back whole, as a download under its exact name', async () => {
  const name = '영수증 (5월), 최종.pdf';
  const bytes = Buffer.concat([Buffer.from('%PDF-1.7'), randomBytes(3 * MEGABYTE)]);
  const { filesUrl } = await ask(member, {}, [pdf(name.normalize('NFD'), bytes)]);
  const reply = await download(filesUrl[0]);

  expect(filesUrl).toMatchObject([{ orgName: name, fileUrl: `/api/qna/file/${filesUrl[0].id}` }]);
  expect(reply.bytes.equals(bytes)).toBe(true);
  expect(parse(reply.headers.get('Content-Disposition'))).toMatchObject({
    type: 'attachment',
    parameters: { filename: name },
  });
});

test('the documents that people really send are accepted, up to exactly 20 MB', async () => {
  const compoundFile = Buffer.from('d0cf11e0a1b11ae100000000', 'hex');
  const files = [
    pdf('계약서.HWP', compoundFile),
    pdf('신청서.hwpx', 'PK\x03\x04\0\0'),
    pdf('IMG_0001.HEIC', '\0\0\0\x18ftypheic'),
    pdf('메모.txt', 'MZ세대를 위한 워케이션'),
    pdf('큰 파일.pdf', Buffer.alloc(20 * MEGABYTE)),
  ];
  const { filesUrl } = await ask(member, {}, files);
  expect(filesUrl.map(({ size }) => size)).toEqual(files.map(({ size }) => size));
});

test.each([
  ['one byte too large', [pdf('큼.pdf', Buffer.alloc(20 * MEGABYTE + 1))], /큼\.pdf.*20MB까지/],
  ['too many', Array(10).fill(pdf()), /10개까지/],
  ['a forbidden type', [pdf('page.html', '<script>')], /page\.html.*올릴 수 없는 형식/],
  ['a renamed program', [pdf('사진.jpg', 'MZ\x90\0\x03\0')], /사진\.jpg.*실행 파일/],
  ['empty', [pdf('빈.pdf', '')], /비어 있습니다/],
])('%s is refused in Korean and leaves nothing behind', async (_, files, message) => {
  const reply = await member.call('POST /api/qna', { form: QUESTION, files: [pdf(), ...files] });

  expect([reply.status, reply.body.message]).toEqual([400, expect.stringMatching(message)]);
  expect(await added()).toEqual([]);
  expect((await member.ok('GET /api/qna')).content).toEqual([]);
});

test('an edit adds files, up to ten in all', async () => {
  const { params } = await ask(member, {}, Array(8).fill(pdf()));
  const add = (count) =>
    member.call('PUT /api/qna/{id}', { params, form: QUESTION, files: Array(count).fill(pdf()) });

  expect((await add(3)).body.errorCode).toBe('FILE-0002');
  expect((await add(2)).body.filesUrl).toHaveLength(10);
  expect(await added()).toHaveLength(10);
});

test('removing a file, or its inquiry, removes the bytes', async () => {
  const { params, filesUrl } = await ask(member, {}, [pdf(), pdf()]);
  await member.ok('DELETE /api/qna/file/{fileId}', { params: { fileId: filesUrl[0].id } });
  await until(async () => (await added()).length === 1);
  expect((await download(filesUrl[0])).status).toBe(404);
  expect((await download(filesUrl[1])).status).toBe(200);

  await member.ok('DELETE /api/qna/{id}', { params });
  await until(async () => (await added()).length === 0);
  expect((await download(filesUrl[1])).status).toBe(404);
});

test('a file reaches the store while it is still being sent, and goes if the sender quits', async () => {
  const { services } = server;
  const { accessToken } = await startSession(services, services.db, member.id, 'test');
  const head = '--edge\r\nContent-Disposition: form-data; name="files"; filename="a.pdf"\r\n\r\n';
  const quit = new AbortController();
  const upload = fetch(`${server.url}/api/qna`, {
    method: 'POST',
    headers: {
      Authorization: `Bearer ${accessToken}`,
      'Content-Type': 'multipart/form-data; boundary=edge',
    },
    body: new ReadableStream({
      start: (body) => body.enqueue(Buffer.concat([Buffer.from(head), Buffer.alloc(2 * MEGABYTE)])),
    }),
    duplex: 'half',
    signal: quit.signal,
  });

  await until(async () => {
    const [file] = await added();
    return file && (await stat(file)).size > MEGABYTE;
  });
  quit.abort();
  await expect(upload).rejects.toThrow();
  await until(async () => (await added()).length === 0);
  expect((await member.ok('GET /api/qna')).content).toEqual([]);
});

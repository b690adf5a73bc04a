import { create as contentDisposition } from 'content-disposition';
import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import type { FileStore } from './file-store';
import { Refusal } from './refusal';

/** Makes the reply a download under exactly this name, Hangul included. */
export function asDownload(reply: FastifyReply, name: string, type: string): FastifyReply {
  return reply.type(type).header('Content-Disposition', contentDisposition(name));
}

export async function sendStoredFile(
  reply: FastifyReply,
  files: FileStore,
  { key, name }: { key: string; name: string },
): Promise<FastifyReply> {
  const file = await files.get(key);
  if (!file) throw new Refusal('COMMON-0004');
  return asDownload(reply, name, 'application/octet-stream')
    .header('Content-Length', file.size)
    .send(file.stream);
}

/** Korean Excel needs the BOM. Text that looks like a formula stays text. */
export function sendCsv(
  reply: FastifyReply,
  name: string,
  rows: (string | number | null)[][],
): FastifyReply {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' && /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell)),
  );
  const csv = stringify(cells, { bom: true, record_delimiter: 'windows', quoted_match: /[\r\n]/ });
  return asDownload(reply, name, 'text/csv; charset=utf-8').send(csv);
}

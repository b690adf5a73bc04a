import { attachmentProblem } from '@workation/shared/rules/attachments';
import { fileTypeFromBuffer } from 'file-type';
import type { FileStore } from './file-store';
import type { Upload } from './form';
import { Refusal } from './refusal';

const SIGNATURE_BYTES = 4100;

/** What `file-type` calls the formats that run as programs. */
const PROGRAMS = ['exe', 'elf', 'macho', 'class', 'wasm', 'lnk'];

async function readSignature(files: FileStore, key: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of (await files.get(key))?.stream ?? []) {
    chunks.push(chunk as Buffer);
    length += (chunk as Buffer).length;
    if (length >= SIGNATURE_BYTES) break;
  }
  return Buffer.concat(chunks).subarray(0, SIGNATURE_BYTES);
}

async function isProgram(files: FileStore, key: string): Promise<boolean> {
  const signature = await readSignature(files, key);
  // A note that begins "MZ세대" has a Windows program's signature, but text has no NUL.
  if (!signature.includes(0)) return false;
  // A cut-off archive makes the detector throw, and an archive is not a program.
  const type = await fileTypeFromBuffer(signature).catch(() => undefined);
  return PROGRAMS.includes(type?.ext ?? '');
}

/**
 * Refuses an upload whose extension is not listed, or that is a program under another name.
 * Content need not match its extension: phones and groupware mislabel honest files, and every
 * attachment is served as a download.
 */
export async function assertAttachmentTypes(
  files: FileStore,
  uploads: readonly Upload[],
): Promise<void> {
  for (const upload of uploads) {
    const problem = attachmentProblem(upload);
    if (problem) throw new Refusal('FILE-0003', problem);
    if (await isProgram(files, upload.key)) {
      throw new Refusal('FILE-0003', `'${upload.name}' 파일은 실행 파일이라 올릴 수 없습니다.`);
    }
  }
}

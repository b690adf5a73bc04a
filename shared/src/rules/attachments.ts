const MEGABYTE = 1024 * 1024;

export const ATTACHMENT_LIMITS = { maxCount: 10, maxBytes: 20 * MEGABYTE };

export const ATTACHMENT_EXTENSIONS = [
  ...['jpg', 'jpeg', 'jfif', 'png', 'gif', 'bmp', 'tif', 'tiff', 'webp', 'avif', 'heic', 'heif'],
  ...['pdf', 'hwp', 'hwpx', 'doc', 'docx', 'xls', 'xlsx', 'ppt', 'pptx', 'txt', 'csv', 'zip'],
];

export const ATTACHMENT_KINDS = '사진, PDF, 한글, 오피스 문서, 텍스트, ZIP';

export interface NamedFile {
  name: string;
  size: number;
}

export function extensionOf(name: string): string {
  return /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

export function formatFileSize(bytes: number): string {
  if (bytes >= MEGABYTE) return `${Number((bytes / MEGABYTE).toFixed(1))}MB`;
  return `${Math.ceil(bytes / 1024)}KB`;
}

export function tooManyFiles(maxCount: number): string {
  return `파일은 ${maxCount}개까지 올릴 수 있습니다.`;
}

/** Why a file cannot be attached, judged by its name and size alone. */
export function attachmentProblem(
  { name, size }: NamedFile,
  maxBytes = ATTACHMENT_LIMITS.maxBytes,
): string | null {
  if (!ATTACHMENT_EXTENSIONS.includes(extensionOf(name))) {
    return `'${name}' 파일은 올릴 수 없는 형식입니다. ${ATTACHMENT_KINDS} 파일을 올려 주세요.`;
  }
  if (size === 0) return `'${name}' 파일이 비어 있습니다.`;
  if (size > maxBytes) {
    return `'${name}' 파일이 너무 큽니다. ${formatFileSize(maxBytes)}까지 올릴 수 있습니다.`;
  }
  return null;
}

/** The first reason why these files cannot join the `alreadyAttached` ones. */
export function attachmentsProblem(
  files: readonly NamedFile[],
  alreadyAttached = 0,
  { maxCount, maxBytes } = ATTACHMENT_LIMITS,
): string | null {
  if (alreadyAttached + files.length > maxCount) return tooManyFiles(maxCount);
  return files.map((file) => attachmentProblem(file, maxBytes)).find(Boolean) ?? null;
}

import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { breakingChanges, currentDocument } from '@workation/gateway/api-shapes';
import { ReleaseError } from '../release-error';
import { readDocument } from './document';

const REMEDY =
  'Keep the old form beside the new one. Once "workation release check" passes against production, repeat this with --accept-breaking.';

export async function updateDocument(
  file: string,
  { acceptBreaking }: { acceptBreaking?: boolean },
): Promise<void> {
  const current = currentDocument();
  if (existsSync(file) && !acceptBreaking) {
    const changes = breakingChanges(await readDocument(file), current);
    const lines = changes.map(({ operation, change }) => `- ${operation}: ${change}`);
    if (lines.length > 0) {
      throw new ReleaseError(
        [`These changes break callers of ${file}:`, ...lines, REMEDY].join('\n'),
      );
    }
  }
  await writeFile(file, `${JSON.stringify(current, null, 2)}\n`).catch(() => {
    throw new ReleaseError(`${file} cannot be written: check that its folder exists.`);
  });
  console.log(`Wrote ${file}.`);
}

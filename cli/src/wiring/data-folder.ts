import { access, constants, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { SetupError } from '@workation/api/platform';

/** Creates the folder if need be, and gives its full path. */
export async function prepareDataFolder(dataDir: string): Promise<string> {
  const folder = path.resolve(dataDir);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
    return folder;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(`Cannot write to ${folder} (${code}): set DATA_DIR to a writable folder.`);
  }
}

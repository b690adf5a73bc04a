import path from 'node:path';
import {
  type FileStore,
  type Settings,
  SetupError,
  createDiskFileStore,
  openS3FileStore,
} from '@workation/api/platform';
import { prepareDataFolder } from './data-folder';

export async function openFileStore(settings: Settings): Promise<FileStore> {
  if (!settings.S3_URL) {
    return createDiskFileStore(path.join(await prepareDataFolder(settings.DATA_DIR), 'files'));
  }
  return openS3FileStore({
    url: settings.S3_URL,
    region: settings.S3_REGION,
    accessKeyId: settings.S3_ACCESS_KEY_ID ?? '',
    secretAccessKey: settings.S3_SECRET_ACCESS_KEY ?? '',
  }).catch(({ message }: Error) => {
    throw new SetupError(`${message}: check S3_URL, S3_REGION and the two S3 keys.`);
  });
}

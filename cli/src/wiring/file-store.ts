import path from 'node:path';
import {
  type FileStore,
  type S3Settings,
  type Settings,
  S3Error,
  SetupError,
  connectToBucket,
  createDiskFileStore,
  createS3FileStore,
} from '@workation/api/platform';
import { prepareDataFolder } from './data-folder';

/** Proves the address and keys, and creates the bucket if it is missing. */
async function prepareBucket(s3: S3Settings): Promise<void> {
  const bucket = connectToBucket(s3);
  try {
    if (await bucket.find('HEAD', '')) return;
    await bucket.text('PUT', '');
  } catch (error) {
    const lostRaceToCreate = error instanceof S3Error && error.status === 409;
    if (lostRaceToCreate) return;
    throw new SetupError(
      `${(error as Error).message.trim()}: check S3_URL, S3_REGION and the two S3 keys.`,
    );
  }
}

export async function openFileStore(settings: Settings): Promise<FileStore> {
  if (!settings.S3_URL) {
    return createDiskFileStore(path.join(await prepareDataFolder(settings.DATA_DIR), 'files'));
  }
  const s3 = {
    url: settings.S3_URL,
    region: settings.S3_REGION,
    accessKeyId: settings.S3_ACCESS_KEY_ID ?? '',
    secretAccessKey: settings.S3_SECRET_ACCESS_KEY ?? '',
  };
  await prepareBucket(s3);
  return createS3FileStore(s3);
}

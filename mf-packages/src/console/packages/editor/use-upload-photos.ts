import { useIsMutating } from '@tanstack/react-query';
import { api, errorMessage } from '@workation/shared/client';
import type { UploadedPhoto } from '@workation/shared/contracts/catalog-console';
import { type Action, useAction } from '@workation/shared/forms/use-action';
import { MAX_PHOTOS, PHOTO_MAX_BYTES, PHOTO_MAX_MEGABYTES } from '@workation/shared/rules/photos';

const mutationKey = ['upload-photos'];

interface Batch {
  files: File[];
  freePlaces: number;
}

/** Uploads one by one, so that a bad file costs only itself. Resolves to a sentence for each. */
export function useUploadPhotos(
  onUploaded: (photo: UploadedPhoto) => void,
): Action<Batch, string[]> {
  async function upload(file: File, key: string): Promise<string | null> {
    if (file.size > PHOTO_MAX_BYTES) return `${PHOTO_MAX_MEGABYTES}MB까지 올릴 수 있습니다.`;
    try {
      const headers = { 'idempotency-key': key };
      onUploaded(await api('POST /api/console/photos', { files: [file], headers }));
      return null;
    } catch (error) {
      return errorMessage(error);
    }
  }

  return useAction({
    mutationKey,
    async send({ files, freePlaces }, { headers }) {
      const refusals: string[] = [];
      for (const [index, file] of files.entries()) {
        const isFull = index - refusals.length >= freePlaces;
        const refusal = isFull
          ? `사진은 ${MAX_PHOTOS}장까지 올릴 수 있습니다.`
          : await upload(file, `${headers['idempotency-key']}:${index}`);
        if (refusal) refusals.push(`${file.name.normalize()}: ${refusal}`);
      }
      return refusals;
    },
  });
}

export function useIsUploading(): boolean {
  return useIsMutating({ mutationKey }) > 0;
}

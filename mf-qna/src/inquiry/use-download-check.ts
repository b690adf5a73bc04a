import { ApiError, apiUrl, errorMessage, readToken } from '@workation/shared/client';
import type { Attachment } from '@workation/shared/contracts/support/inquiries';
import { useDialogs } from '@workation/shared/host';

const UNAUTHORISED = 401;
const BLOB_LIFETIME_MS = 60_000;

async function assertOk(response: Response): Promise<void> {
  if (!response.ok) throw new ApiError(response.status, await response.text());
}

async function downloadWithToken({ id: fileId, orgName }: Attachment): Promise<void> {
  const response = await fetch(apiUrl('GET /api/qna/file/{fileId}', { params: { fileId } }), {
    headers: { Authorization: `Bearer ${readToken()}` },
  });
  await assertOk(response);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: orgName }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFETIME_MS);
}

/** Asks with the cookie alone, as the link does. A tab that has only a token uses that instead. */
async function checkDownload(file: Attachment): Promise<void> {
  const address = apiUrl('GET /api/qna/file/{fileId}/info', { params: { fileId: file.id } });
  const response = await fetch(address, { credentials: 'include' });
  await (response.status === UNAUTHORISED ? downloadWithToken(file) : assertOk(response));
}

/**
 * Attachments download through plain links, because in-app browsers block downloads made by
 * script. A link cannot report failure, so this asks the server the same question beside it.
 */
export function useDownloadCheck(): (file: Attachment) => void {
  const dialogs = useDialogs();
  return (file) => {
    checkDownload(file).catch((error: unknown) =>
      dialogs.alert('다운로드에 실패하였습니다.', errorMessage(error)),
    );
  };
}

import { ApiError, apiUrl, errorMessage, saveFile } from '@workation/shared/client';
import type { Attachment } from '@workation/shared/contracts/support/inquiries';
import { useDialogs } from '@workation/shared/host';

const UNAUTHORISED = 401;

/** Asks with the cookie alone, as the link does. A tab that has only a token uses that instead. */
async function checkDownload(file: Attachment): Promise<void> {
  const params = { fileId: file.id };
  const address = apiUrl('GET /api/qna/file/{fileId}/info', { params });
  const response = await fetch(address, { credentials: 'include' });
  if (response.status === UNAUTHORISED) {
    await saveFile(apiUrl('GET /api/qna/file/{fileId}', { params }), file.orgName);
  } else if (!response.ok) throw new ApiError(response.status, await response.text());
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

import { api, errorMessage } from '@workation/shared/client';
import { useDialogs } from '@workation/shared/host';

/**
 * Attachments download through plain links, because in-app browsers block downloads made by
 * script. A link cannot report failure, so this asks the server the same question beside it.
 */
export function useDownloadCheck(): (fileId: number) => void {
  const dialogs = useDialogs();
  return (fileId) => {
    api('GET /api/qna/file/{fileId}/info', { params: { fileId } }).catch((error: unknown) =>
      dialogs.alert('다운로드에 실패하였습니다.', errorMessage(error)),
    );
  };
}

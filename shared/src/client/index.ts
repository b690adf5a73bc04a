export { api, apiUrl } from './api';
export { ApiError, errorMessage, hasErrorCode } from './api-error';
export { standInForBlockedStorage } from './blocked-storage';
export { earlyKey } from './early-replies';
export { hearOtherTabs, tellOtherTabs } from './other-tabs';
export {
  SESSION_FOUND_EVENT,
  SESSION_LOST_EVENT,
  clearToken,
  readToken,
  storeToken,
} from './token';
export type { ApiName, Reply, RequestOf } from './types';
export { saveFile } from './save-file';

export { api, apiUrl } from './api';
export { ApiError, errorMessage, hasErrorCode } from './api-error';
export { earlyKey } from './early-replies';
export { SESSION_LOST_EVENT, clearToken, readToken, storeToken } from './token';
export type { ApiName, Reply, RequestOf } from './types';

/** What the bench's page and a demo-mode server agree on. */

export const BENCH_PATH = '/demo/bench';

/** The header, in a request or its reply, that holds a bench tab's own login. */
export const TAB_LOGIN = 'x-demo-login';
export const NO_LOGIN = 'none';
/** Asks for the login of the browser's cookie to become the tab's. */
export const TAKE_COOKIE = 'cookie';

/** The reply of `POST /demo/scenario`. */
export interface Staged {
  path: string;
  memberId: number;
  preparedAt?: string;
  accessToken?: string;
}

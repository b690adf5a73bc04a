/** What any request may hold. An operation's contract adds its own limits on fields and files. */
export const LIMITS = {
  /** A JSON or URL-encoded body. */
  bodyBytes: 1024 * 1024,
  jsonDepth: 32,
  formFields: 200,
  formFieldBytes: 100_000,
  /** From a request's first byte to its last: enough for large attachments on a slow line. */
  requestMs: 15 * 60_000,
};

/**
 * A mistake that the user can mend. The release commands run on a team's machine, and the server's
 * `SetupError` would make each of them load the whole platform first.
 */
export class ReleaseError extends Error {}

/** A mistake that whoever runs the command can mend. The message is one sentence saying how. */
export class SetupError extends Error {}

/** A mistake in a command, a file or the set-up. The CLI prints its message as one line, with no stack. */
export class UserError extends Error {}

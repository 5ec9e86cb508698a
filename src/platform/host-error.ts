/** A fault that the host can mend. Its message is the one line that the command prints. */
export class HostError extends Error {}

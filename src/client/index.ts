// `goat-n-goat/client`. It uses only what browsers and Node share, and none of the server.

export { createClient, type Client, type ClientOptions, type Schemas } from './client.js';
export { ProblemError } from './problem-error.js';
export type { components, operations, paths } from './schema.generated.js';

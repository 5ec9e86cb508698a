import { createRequire } from 'node:module';

// By the package's own name, so that it resolves from src/ and from dist/ alike.
const manifest = createRequire(import.meta.url)('goat-n-goat/package.json') as { version: string };

export const VERSION = manifest.version;

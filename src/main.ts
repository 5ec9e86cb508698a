#!/usr/bin/env node
import { program } from './cli/program.js';
import { HostError } from './platform/host-error.js';

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof HostError)) throw error;
  program.error(`goat-n-goat: ${error.message}`);
}

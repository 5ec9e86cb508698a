// Loaded into a server under measurement: on SIGUSR2 it collects its garbage and prints its memory.
import process from 'node:process';

process.on('SIGUSR2', () => {
  globalThis.gc();
  process.stdout.write(`weighs ${JSON.stringify(process.memoryUsage())}\n`);
});

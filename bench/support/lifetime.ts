const cleanups: (() => Promise<unknown>)[] = [];
let cleaning: Promise<void> | undefined;

/** Cleanups run in reverse order, however the benchmark ends. */
export function atEnd(cleanup: () => Promise<unknown>): void {
  cleanups.push(cleanup);
}

/** Runs a benchmark, and leaves no process or folder behind, even after Ctrl-C. */
export async function runBenchmark(benchmark: () => Promise<void>): Promise<void> {
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void cleanUp().finally(() => process.exit(130)));
  }
  try {
    await benchmark();
  } finally {
    await cleanUp();
  }
}

function cleanUp(): Promise<void> {
  return (cleaning ??= (async () => {
    while (cleanups.length > 0) await cleanups.pop()?.().catch(console.error);
  })());
}

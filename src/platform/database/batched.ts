import DataLoader from 'dataloader';

/**
 * Lets the calls made in one turn of the event loop share a statement. A lone call waits for
 * nothing; under load, round trips and commits are shared. Nothing is remembered between turns.
 */
export function batched<In, Out>(
  run: (inputs: readonly In[]) => Promise<Out[]>,
): (input: In) => Promise<Out> {
  const loader = new DataLoader(run, {
    cache: false,
    maxBatchSize: 200,
    batchScheduleFn: (dispatch) => setImmediate(dispatch),
  });
  return (input) => loader.load(input);
}

/** A batched look-up of rows by their `key` column. */
export function batchedByKey<Row extends { key: string }>(
  find: (keys: readonly string[]) => Promise<Row[]>,
): (key: string) => Promise<Row | undefined> {
  return batched(async (keys: readonly string[]) => {
    const rows = new Map((await find([...new Set(keys)])).map((row) => [row.key, row]));
    return keys.map((key) => rows.get(key));
  });
}

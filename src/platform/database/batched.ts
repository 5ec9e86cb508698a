import DataLoader from 'dataloader';
import type { EntityManager } from 'typeorm';
import { databaseIsAway } from './failures.js';

/** A batch that waits for a lock must not hold up the next for longer. */
const LONGEST_WAIT_MS = 10;

/**
 * Lets calls share a statement: those made in one turn of the event loop, or while the statement
 * before is under way. A lone call waits for nothing; under load, round trips and commits are shared.
 * No answer is remembered. If a statement is refused, each call is tried alone, so that one bad input
 * fails no other. That cannot be done in a transaction, which the refusal has ended.
 */
export function batched<In, Out>(
  run: (inputs: readonly In[]) => Promise<Out[]>,
  { inTransaction = false } = {},
): (input: In) => Promise<Out> {
  let underWay = 0;
  let waiting: (() => void) | undefined;
  const release = (): void => {
    if (waiting) setImmediate(waiting);
    waiting = undefined;
  };
  const loader = new DataLoader<In, Out>(
    async (inputs) => {
      underWay++;
      try {
        return await run(inputs);
      } catch (error) {
        if (inputs.length === 1 || inTransaction || databaseIsAway(error)) throw error;
        const outcomes: (Out | Error)[] = [];
        for (const input of inputs)
          outcomes.push(...(await run([input]).catch((own: unknown) => [own as Error])));
        return outcomes;
      } finally {
        underWay--;
        release();
      }
    },
    {
      cache: false,
      maxBatchSize: 200,
      batchScheduleFn(dispatch) {
        release();
        waiting = dispatch;
        if (underWay === 0) release();
        else
          setTimeout(() => {
            if (waiting === dispatch) release();
          }, LONGEST_WAIT_MS);
      },
    },
  );
  return (input) => loader.load(input);
}

/** `batched`, for calls that may be part of a transaction. Those share a statement only within it. */
export function batchedOn<In, Out>(
  pool: () => EntityManager,
  run: (inputs: readonly In[], database: EntityManager) => Promise<Out[]>,
): (input: In, transaction?: EntityManager) => Promise<Out> {
  const batches = new WeakMap<EntityManager, (input: In) => Promise<Out>>();
  return (input, database = pool()) => {
    const add =
      batches.get(database) ??
      batched((inputs: readonly In[]) => run(inputs, database), {
        inTransaction: database !== pool(),
      });
    batches.set(database, add);
    return add(input);
  };
}

/** The row for each key, in the keys' order: what a batched look-up answers with. */
export function inOrderOf<Row>(
  keys: readonly string[],
  rows: Row[],
  keyOf: (row: Row) => string,
): (Row | undefined)[] {
  const byKey = new Map(rows.map((row) => [keyOf(row), row]));
  return keys.map((key) => byKey.get(key));
}

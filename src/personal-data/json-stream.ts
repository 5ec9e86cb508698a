import type { Page, PageQuery } from '../platform/http/pages.js';

/** A document whose lists are not in memory, but fetched as they are written out. */
export type Streamed<Document> = {
  [Field in keyof Document]: Document[Field] extends (infer Item)[]
    ? AsyncIterable<Item>
    : Document[Field];
};

export async function* everyItem<Item>(
  fetchPage: (query: PageQuery) => Promise<Page<Item>>,
): AsyncGenerator<Item> {
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await fetchPage({ cursor });
    yield* items;
    cursor = nextCursor ?? undefined;
  } while (cursor);
}

/** The document's JSON text, in pieces of one item each. */
export async function* jsonOf(document: Record<string, unknown>): AsyncGenerator<string> {
  yield '{';
  for (const [index, [field, value]] of Object.entries(document).entries()) {
    yield `${index === 0 ? '' : ','}\n${JSON.stringify(field)}:`;
    if (isStreamed(value)) yield* jsonOfList(value);
    else yield JSON.stringify(value);
  }
  yield '\n}\n';
}

async function* jsonOfList(items: AsyncIterable<unknown>): AsyncGenerator<string> {
  yield '[';
  let separator = '';
  for await (const item of items) {
    yield `${separator}\n${JSON.stringify(item)}`;
    separator = ',';
  }
  yield ']';
}

function isStreamed(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

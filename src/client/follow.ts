import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { delayAfter, isPassing, sleep } from './retry.js';
import { Watchdog } from './watchdog.js';

type Body = ReadableStream<Uint8Array<ArrayBuffer>>;

/** Answers with no body at a 204, and throws at an error. */
type Open = (request: {
  headers: Record<string, string | undefined>;
  signal: AbortSignal;
}) => Promise<Body | null | undefined>;

export interface FollowOptions {
  signal?: AbortSignal;
  /** Hears `true` each time that the stream opens, and `false` each time that it is lost. */
  onConnection?: (isOpen: boolean) => void;
}

/** The data of a stream's events, over as many connections as it takes. */
export async function* follow<Data>(
  open: Open,
  timeoutMs: number,
  { signal, onConnection }: FollowOptions,
): AsyncGenerator<Data, void> {
  let lastId: string | undefined;
  for (let failures = 0; !signal?.aborted; failures++) {
    const watchdog = new Watchdog(timeoutMs, signal);
    let failure: unknown;
    try {
      const headers = { 'Last-Event-ID': lastId };
      const body = await watchdog.watch(open({ headers, signal: watchdog.signal }));
      if (!body) return;
      onConnection?.(true);
      for await (const { id, data } of messagesOf(body, watchdog)) {
        signal?.throwIfAborted();
        lastId = id ?? lastId;
        failures = 0;
        yield JSON.parse(data) as Data;
      }
    } catch (error) {
      if (signal?.aborted) return;
      if (!isPassing(error)) throw error;
      failure = error;
    } finally {
      watchdog.hangUp();
    }
    onConnection?.(false);
    // A clean end proves nothing: a server that stops ends its streams too. Only a 204 is final.
    await sleep(delayAfter(failures, failure), signal);
  }
}

async function* messagesOf(body: Body, watchdog: Watchdog): AsyncGenerator<EventSourceMessage> {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const reader = body.pipeThrough(new TextDecoderStream(), { signal: watchdog.signal }).getReader();
  for (;;) {
    const { done, value } = await watchdog.watch(reader.read());
    if (done) return;
    parser.feed(value);
    yield* messages.splice(0);
  }
}

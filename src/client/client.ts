import createFetchClient, {
  type Client as FetchClient,
  type ClientPathsWithMethod,
  type FetchOptions,
  type FetchResponse,
  type MaybeOptionalInit,
  mergeHeaders,
} from 'openapi-fetch';
import { follow, type FollowOptions } from './follow.js';
import { ProblemError } from './problem-error.js';
import { isRepeatable, type Method, newKey, takesKey } from './repeatable.js';
import { delayAfter, isPassing, sleep } from './retry.js';
import type { components, paths } from './schema.generated.js';
import { Watchdog } from './watchdog.js';

/** The document's shapes by name, as in `Schemas['Game']`. */
export type Schemas = components['schemas'];

export interface ClientOptions {
  /** The server's address, without `/v1`. */
  baseUrl: string;
  token?: string;
  /** How long a call goes on retrying: a minute by default. Streams never give up. */
  patienceMs?: number;
  /** How long to wait for an answer, or on a silent stream: by default 15 s, three heartbeats. */
  timeoutMs?: number;
  /** Sends each attempt, in place of the global `fetch`: to log it, or to choose among servers. */
  fetch?: (request: Request) => Promise<Response>;
}

export interface Client {
  get: Call<'get'>;
  post: Call<'post'>;
  put: Call<'put'>;
  patch: Call<'patch'>;
  delete: Call<'delete'>;
  /** Each event after version `after`, once and in order, until the game ends or `signal` aborts. */
  followGame: (
    id: string,
    options?: FollowOptions & { after?: number; sentences?: boolean },
  ) => AsyncGenerator<Schemas['GameEvent'], void>;
  /** My turns, tables, invitations, chat and tournaments. Each reopening starts with a `state`. */
  followMe: (options?: FollowOptions) => AsyncGenerator<Schemas['Update'], void>;
}

/** Answers with the body, with `undefined` at a 304, or throws: a `ProblemError` if the server said no. */
type Call<M extends Method> = <Path extends ClientPathsWithMethod<FetchClient<paths>, M>>(
  path: Path,
  ...init: Arguments<MaybeOptionalInit<paths[Path], M>>
) => Promise<Answer<paths[Path][M]>>;

type Arguments<Init> = undefined extends Init ? [init?: Init] : [init: Init];

type Answer<Operation> = Operation extends object
  ? Extract<FetchResponse<Operation, object, `${string}/${string}`>, { data: unknown }>['data']
  : never;

type AnyInit = FetchOptions<unknown>;
type Outcome<Data> = { data?: Data; error?: unknown; response: Response };

export function createClient(options: ClientOptions): Client {
  const { token, fetch, patienceMs = 60_000, timeoutMs = 15_000 } = options;
  // Both throw here what `fetch` would later report as a failed connection, to be retried in vain.
  const { href: baseUrl, protocol } = new URL(options.baseUrl);
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (!/^https?:$/.test(protocol)) throw new TypeError('baseUrl must begin with http or https.');

  const http = createFetchClient<paths>({ baseUrl, headers, fetch });
  // `Call` has checked the path against its arguments by the time that they come here.
  const send = http.request as (m: Method, p: string, init: AnyInit) => Promise<Outcome<unknown>>;

  async function call(method: Method, path: string, init: AnyInit = {}): Promise<unknown> {
    const key = takesKey(method, path) ? { 'Idempotency-Key': newKey() } : {};
    const request = { ...init, headers: mergeHeaders(key, init.headers) };
    const giveUpAt = performance.now() + patienceMs;
    for (let failures = 0; ; failures++) {
      const watchdog = new Watchdog(timeoutMs, init.signal);
      try {
        const sent = send(method, path, { ...request, signal: watchdog.signal });
        return dataOf(await watchdog.watch(sent));
      } catch (error) {
        // A 429 is the one failure that is sure to have done nothing.
        const wasThrottled = error instanceof ProblemError && error.status === 429;
        const mayRetry = wasThrottled || (isRepeatable(method, path) && isPassing(error));
        const delay = delayAfter(failures, error);
        if (!mayRetry || performance.now() + delay > giveUpAt) throw error;
        await sleep(delay, init.signal);
        init.signal?.throwIfAborted();
      }
    }
  }

  function calls<M extends Method>(method: M): Call<M> {
    return ((path: string, init?: AnyInit) => call(method, path, init)) as Call<M>;
  }

  return {
    get: calls('get'),
    post: calls('post'),
    put: calls('put'),
    patch: calls('patch'),
    delete: calls('delete'),
    followGame: (id, { after, sentences, ...following } = {}) => {
      const init = {
        params: { path: { id }, query: { after, sentences } },
        parseAs: 'stream',
      } as const;
      return follow(
        (request) => http.GET('/v1/games/{id}/stream', { ...init, ...request }).then(dataOf),
        timeoutMs,
        following,
      );
    },
    followMe: (following = {}) =>
      follow(
        (request) => http.GET('/v1/me/stream', { parseAs: 'stream', ...request }).then(dataOf),
        timeoutMs,
        following,
      ),
  };
}

function dataOf<Data>({ data, error, response }: Outcome<Data>): Data | undefined {
  if (response.status === 304) return undefined;
  if (!response.ok) throw new ProblemError(response, error);
  return data;
}

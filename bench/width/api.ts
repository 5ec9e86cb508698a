import { readFile } from 'node:fs/promises';
import { stringify } from 'node:querystring';
import { Client, type Dispatcher } from 'undici';
import type { Flood } from '../support/flood.js';
import { atEnd } from '../support/lifetime.js';

interface Route {
  method: string;
  path: string;
}

const document = JSON.parse(
  await readFile(new URL('../../openapi.json', import.meta.url), 'utf8'),
) as { paths: Record<string, Record<string, { operationId: string }>> };

/** Every operation of the document by its id, and the web page. */
export const ROUTES = new Map<string, Route>([
  ...Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, { operationId }]): [string, Route] => [
      operationId,
      { method: method.toUpperCase(), path },
    ]),
  ),
  ['webPage', { method: 'GET', path: '/' }],
]);

export interface Call {
  /** `null` asks as a stranger. */
  token?: string | null;
  path?: Record<string, string | number>;
  query?: Record<string, string | number | boolean>;
  body?: object;
}

export function requestFor(operation: string, call: Call): Flood['request'] {
  const route = ROUTES.get(operation);
  if (!route) throw new Error(`The document has no operation ${operation}.`);
  const path = route.path.replace(/{(\w+)}/g, (_, name: string) =>
    encodeURIComponent(call.path?.[name] ?? ''),
  );
  return {
    method: route.method,
    path: call.query ? `${path}?${stringify(call.query)}` : path,
    headers: {
      ...(call.token && { authorization: `Bearer ${call.token}` }),
      ...(call.body && { 'content-type': 'application/json' }),
    },
    body: call.body ? JSON.stringify(call.body) : null,
  };
}

/** Calls operations by their ids, over one kept-alive connection. Any refusal ends the benchmark. */
export class Api {
  private readonly client: Client;

  constructor(url: string) {
    this.client = new Client(url);
    atEnd(() => this.client.destroy());
  }

  async json<Answer>(operation: string, call: Call): Promise<Answer> {
    const { body } = await this.request(operation, call);
    return JSON.parse((await body.text()) || 'null') as Answer;
  }

  /** Reads an answer to its end, or a stream of events to its first, and counts the bytes. */
  async size(operation: string, call: Call): Promise<number> {
    const { headers, body } = await this.request(operation, call);
    const endless = headers['content-type']?.includes('text/event-stream');
    let bytes = 0;
    for await (const chunk of body as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (endless && chunk.includes('data:')) break;
    }
    return bytes;
  }

  private async request(operation: string, call: Call): Promise<Dispatcher.ResponseData> {
    const response = await this.client.request(requestFor(operation, call));
    if (response.statusCode < 300) return response;
    throw new Error(`${operation}: ${response.statusCode} ${await response.body.text()}`);
  }
}

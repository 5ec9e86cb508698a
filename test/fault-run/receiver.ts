import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { atEnd } from '../../bench/support/lifetime.js';

/** Long enough for a kill to fall between a call and its answer now and then. */
const ANSWER_MS = 20;

export interface Arrival {
  id: string;
  /** The name of the webhook's owner. */
  user: string;
  kind: string;
  gameId: string;
}

export interface Receiver {
  urlFor(user: string): string;
  /** Every call, repeats included. */
  arrivals: Arrival[];
}

/** The far end of everyone's webhook. */
export async function openReceiver(): Promise<Receiver> {
  const arrivals: Arrival[] = [];
  const server = createServer((request, response) => {
    read(request).then(
      async (arrival) => {
        arrivals.push(arrival);
        await sleep(ANSWER_MS);
        response.end();
      },
      // Its sender was killed halfway.
      () => response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => once(server.close(), 'close'));
  const { port } = server.address() as AddressInfo;
  return { arrivals, urlFor: (user) => `http://127.0.0.1:${port}/${user}` };
}

async function read(request: IncomingMessage): Promise<Arrival> {
  const { type, data } = (await json(request)) as { type: string; data: { gameId: string } };
  return {
    id: String(request.headers['webhook-id']),
    user: request.url?.slice(1) ?? '',
    kind: type.replace('notice.', '').replaceAll('_', '-'),
    gameId: data.gameId,
  };
}

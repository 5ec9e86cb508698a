import type { Client } from '../../src/client/index.js';
import type { Balancer } from './balancer.js';
import type { Receiver } from './receiver.js';

const USERS = 8;

export interface User {
  name: string;
  client: Client;
}

/** The players of all games, each with a webhook. */
export function signUpUsers(balancer: Balancer, receiver: Receiver): Promise<User[]> {
  return Promise.all(
    Array.from({ length: USERS }, async (_, index) => {
      const name = `player${index}`;
      const body = { name, password: 'three goats on a hill' };
      const client = balancer.client((await balancer.client().post('/v1/users', { body })).token);
      await client.post('/v1/me/webhooks', { body: { url: receiver.urlFor(name) } });
      return { name, client };
    }),
  );
}

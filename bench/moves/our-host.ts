import { randomBytes } from 'node:crypto';
import type { Cluster } from '../support/cluster.js';
import { MAIN } from '../support/server.js';
import { signUp } from '../support/table.js';
import { type Host, LANES, USERS } from './host.js';
import { dealOverHttp } from './http-match.js';
import { AGE_TOKENS, INSERT_USERS, MOVE_TABLE, PENDING_NOTICES, STORED_MOVES } from './our-sql.js';
import type { Receiver } from './receiver.js';
import { ServerProcess } from './server-process.js';

/** The server as shipped, without rate limits. With a receiver, every user has a webhook to it. */
export async function hostOurs(database: Cluster, receiver?: Receiver): Promise<Host> {
  const server = new ServerProcess([MAIN, 'serve'], {
    DATABASE_URL: database.url,
    RATE_LIMIT: 'off',
    ...(receiver && { NOTICE_ALLOW_HOSTS: '127.0.0.1' }),
  });
  const tokens = Array.from(
    { length: USERS },
    () => `gng_${randomBytes(32).toString('base64url')}`,
  );

  await server.run(async () => {
    // Signing up hashes a password, which is slow on purpose, so only one user does it.
    await signUp(server.connection(0), 'first goat');
    await database.sql.query(INSERT_USERS, [tokens]);
    if (!receiver) return;
    const addWebhook = (token: string, user: number): Promise<unknown> =>
      server.connection(user % LANES).send('/v1/me/webhooks', token, { url: receiver.url });
    await Promise.all(tokens.map(addWebhook));
  });

  return {
    server,
    deal: (lane, users) =>
      dealOverHttp(
        server,
        lane,
        users.map((user) => tokens[user] as string),
      ),
    moveTable: MOVE_TABLE,
    storedMoves: () => database.count(STORED_MOVES),
    ageTokens: () => database.sql.query(AGE_TOKENS),
    notices: {
      arePending: async () => (await database.count(PENDING_NOTICES)) > 0,
      delivered: () => receiver?.calls ?? 0,
    },
  };
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export const PUBLIC_URL = 'https://goats.example';

/** Polls until `look` finds something. */
export async function until(look) {
  for (const end = Date.now() + 20_000; Date.now() < end; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${look}`);
}

/** Makes every waiting job due, since the queue runs on the database's clock. */
export function hurry(site) {
  return site.sql(`UPDATE pgboss.job SET start_after = now() WHERE state < 'active'`);
}

/** Waits until all that is due now has been tried, what a busy lane put off included. */
export function settled(site) {
  return until(async () => {
    const busy = await site.sql(
      `SELECT FROM outbox UNION ALL SELECT FROM pgboss.job WHERE start_after <= now() OR priority < 0`,
    );
    return busy.length === 0;
  });
}

/** An HTTP server on loopback. Each `endpoint()` keeps its calls, and answers as its `answer` says. */
export function useReceiver() {
  const endpoints = [];
  const server = createServer(async (request, response) => {
    const endpoint = endpoints[parseInt(request.url.slice(1))];
    endpoint.calls.push({
      url: request.url,
      headers: request.headers,
      body: await buffer(request),
    });
    if (endpoint.answer) response.writeHead(...endpoint.answer).end();
  });
  const receiver = {
    connections: 0,
    endpoint(answer = [204]) {
      const url = `http://127.0.0.1:${server.address().port}/${endpoints.length}`;
      const calls = [];
      endpoints.push({
        url,
        answer,
        calls,
        bodies: () => calls.map(({ body }) => JSON.parse(body)),
      });
      return endpoints.at(-1);
    },
  };
  server.on('connection', () => receiver.connections++);
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => void server.close().closeAllConnections());
  return receiver;
}

/**
 * An SMTP server on loopback, which names itself in `env`. Call it before `useSite`.
 * `gates` maps an address to a function that may delay its mail, or refuse it by throwing.
 */
export function useMailServer(env, gates = new Map()) {
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _, done) {
      Promise.resolve()
        .then(gates.get(address))
        .then(() => done(), done);
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      mails.push({ ...(await simpleParser(stream)), recipients });
      done();
    },
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    env.SMTP_URL = `smtp://127.0.0.1:${server.server.address().port}`;
  });
  afterAll(() => new Promise((closed) => server.close(closed)));
  return (address) => mails.filter(({ recipients }) => recipients.includes(address));
}

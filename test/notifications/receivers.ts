import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { mailServer } from '../support/mail-server.js';

export const PUBLIC_URL = 'https://goats.example';

export { hurry, settled } from '../support/jobs.js';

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

/** A mail server that names itself in `env`. Call it before `useSite`. */
export function useMailServer(env, gates?) {
  const server = mailServer(gates);
  beforeAll(async () => void (env.SMTP_URL = await server.start()));
  afterAll(server.stop);
  return server.mailsTo;
}

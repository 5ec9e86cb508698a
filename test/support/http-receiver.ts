import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

/** An HTTP server on loopback. Each `endpoint()` keeps its calls, and answers as its `answer` says. */
export function httpReceiver() {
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
    start: () => once(server.listen(0, '127.0.0.1'), 'listening'),
    stop: () => void server.close().closeAllConnections(),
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
  return receiver;
}

/** Makes an endpoint stand for a browser at a push service. `read()` decrypts what it was sent. */
export function asBrowser(endpoint) {
  const privateKey = createECDH('prime256v1');
  const keys = {
    p256dh: privateKey.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const open = ({ body }) =>
    JSON.parse(ece.decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth }));
  return Object.assign(endpoint, {
    subscription: { endpoint: endpoint.url, expirationTime: null, keys },
    read: () => endpoint.calls.map(open),
  });
}

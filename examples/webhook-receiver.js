// Prints each notice that is truly from the server:  WEBHOOK_SECRET=… node examples/webhook-receiver.js
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

const MOST_BYTES = 64 * 1024;

const { WEBHOOK_SECRET, PORT = '4000' } = process.env;
if (!WEBHOOK_SECRET) throw new Error("Set WEBHOOK_SECRET to the webhook's secret.");
const webhook = new Webhook(WEBHOOK_SECRET);

// A notice can come twice. A real receiver would keep these ids in its database.
const handled = new Set();

async function receive(request) {
  // Anyone can call, so nothing is read until its size is known to be small.
  if (!(Number(request.headers['content-length']) <= MOST_BYTES)) return 413;
  let notice;
  try {
    // The signature covers the bytes as sent, and a time: a replay fails after five minutes.
    notice = webhook.verify(await buffer(request), request.headers);
  } catch {
    return 401;
  }
  const id = request.headers['webhook-id'];
  if (!handled.has(id)) console.log(`${notice.type}: ${notice.data.title}`);
  handled.add(id);
  return 204;
}

const server = createServer(async (request, response) => {
  response.writeHead(await receive(request)).end();
});
server.listen(Number(PORT), '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});

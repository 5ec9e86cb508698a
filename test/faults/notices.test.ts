import { connect, ok } from '../support/api.js';
import { freshDatabase, query } from '../support/database.js';
import { signUpMany, startGame } from '../support/play.js';
import { serve } from '../support/process.js';
import { hurry, useReceiver } from '../notifications/receivers.js';
import { until } from '../support/until.js';

const receiver = useReceiver();
let server;

afterAll(() => server?.stop());

test('with the receiver down and the server killed, the notice arrives under the same id', async () => {
  const env = { DATABASE_URL: await freshDatabase(), NOTICE_ALLOW_HOSTS: '127.0.0.1' };
  server = await serve(env);
  const site = { api: await connect(server.url), sql: (text) => query(env.DATABASE_URL, text) };
  const people = await signUpMany(site, 2);
  const endpoint = receiver.endpoint([503]);
  await ok(people[0].post('/v1/me/webhooks', { url: endpoint.url, kinds: ['game-started'] }));
  await startGame(people);
  await until(() => endpoint.calls.length === 1);

  // The second attempt is in flight when the server dies.
  endpoint.answer = null;
  await until(() => hurry(site).then(() => endpoint.calls.length === 2));
  await server.kill();

  // The dead server's lease runs out.
  await site.sql(`UPDATE jobs SET due_at = due_at - interval '30 seconds'`);

  endpoint.answer = [200];
  server = await serve(env);
  const { id } = await until(
    async () => (await site.sql(`SELECT id FROM deliveries WHERE status = 'sent'`))[0],
  );
  expect(endpoint.calls.map(({ headers }) => headers['webhook-id'])).toEqual([id, id, id]);
});

import { once } from 'node:events';
import { connect as dial, createServer } from 'node:net';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { Pool } from 'undici';
import { MOST_AT_WORK } from '../../src/platform/throttle/admission.js';
import { ok, outcome } from '../support/api.js';
import { nextMove, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { until } from '../support/until.js';

const site = useSite();

/** Stands between the server and PostgreSQL, and can hold back all that passes. */
async function relayTo(databaseUrl) {
  const { host, port, user, database } = new pg.Client(databaseUrl);
  let held = null;
  const relay = createServer((near) => {
    const far = dial(`${host}/.s.PGSQL.${port}`);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const pass = (act) => (held ? held.push(act) : act());
      from
        .on('data', (bytes) => pass(() => to.write(bytes)))
        .on('close', () => pass(() => to.destroy()))
        .on('error', () => null);
    }
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `postgres://${user}@127.0.0.1:${relay.address().port}/${database}`,
    stall: () => (held = []),
    resume() {
      for (const act of held) act();
      held = null;
    },
  };
}

test('past its limit the server refuses at once, and serves what it had taken on', async () => {
  const ada = await signUp(site);
  let release;
  const gate = new Promise((open) => (release = open));
  const database = site.app().get(DataSource);
  const query = database.query.bind(database);
  const slow = jest
    .spyOn(database, 'query')
    .mockImplementation((sql, values) =>
      sql.includes('AS due') ? gate.then(() => []) : query(sql, values),
    );
  const pool = new Pool(site.api.url, { connections: 20, pipelining: 100 });
  const headers = { authorization: `Bearer ${ada.token}` };
  const inbox = async () => {
    const { statusCode, body } = await pool.request({
      method: 'GET',
      path: '/v1/me/inbox',
      headers,
      blocking: false,
    });
    await body.dump();
    return statusCode;
  };
  const taken = Array.from({ length: MOST_AT_WORK }, inbox);
  await until(
    () => slow.mock.calls.filter(([sql]) => sql.includes('AS due')).length === MOST_AT_WORK,
  );

  const refused = await ada.get('/v1/me');
  expect([refused.status, refused.headers['retry-after']]).toEqual([503, '1']);
  expect(await outcome(site.api.get('/health/ready'))).toBe('200');
  release();
  expect(new Set(await Promise.all(taken))).toEqual(new Set([200]));
  expect(await outcome(ada.get('/v1/me'))).toBe('200');
  await pool.close();
});

test('a stalled database gives 503, leaves no transaction open, and is recovered from', async () => {
  const direct = site.databaseUrl;
  const relay = await relayTo(direct);
  site.databaseUrl = relay.url;
  await site.restart();
  site.databaseUrl = direct;
  const table = await startGame(await signUpMany(site, 2));
  const { mover, move } = await nextMove(table);

  const abandoned = site
    .app()
    .get(DataSource)
    .transaction(async (transaction) => {
      await transaction.query('UPDATE users SET is_bot = true');
      relay.stall();
      await transaction.query('SELECT');
    })
    .catch(({ message }) => message);
  await until(async () => (await outcome(site.api.get('/health/ready'))) === '503 unavailable');
  const refused = await mover.post(`${table.path}/moves`, move);
  expect([refused.status, refused.headers['retry-after']]).toEqual([503, '2']);
  expect(await outcome(site.api.get('/health/live'))).toBe('200');
  expect(await abandoned).toMatch(/timeout/);

  relay.resume();
  await until(async () => (await outcome(site.api.get('/health/ready'))) === '200');
  expect((await ok(mover.post(`${table.path}/moves`, move))).version).toBe(2);
  await ok(mover.patch('/v1/me', { name: 'renamed' }));
  expect(await site.sql(`SELECT name FROM users WHERE is_bot OR name = 'renamed'`)).toEqual([
    { name: 'renamed' },
  ]);
});

test("a request's headers and body have 30 seconds in all", () => {
  expect(site.app().getHttpServer()).toMatchObject({
    headersTimeout: 30_000,
    requestTimeout: 30_000,
  });
});

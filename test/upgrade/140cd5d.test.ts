import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Webhook } from 'standardwebhooks';
import { PUBLIC_URL, useMailServer, useReceiver } from '../notifications/receivers.js';
import { ok } from '../support/api.js';
import { query } from '../support/database.js';
import { moveFrom, PASSWORD } from '../support/play.js';
import { run } from '../support/process.js';
import { useSite } from '../support/site.js';
import { until } from '../support/until.js';

const FOLDER = 'test/fixtures/140cd5d';
const old = JSON.parse(readFileSync(`${FOLDER}/answers.json`, 'utf8'));
const pathOf = (game) => `/v1/games/${old.games[game]}`;
const answerBeforeWork = (path) => old.beforeWork.find((answer) => answer.path === path).body;

async function command(args, DATABASE_URL) {
  const { exited, output } = run(args, { DATABASE_URL });
  return { code: await exited, output: output() };
}

async function loadDatabase(url) {
  await query(url, gunzipSync(readFileSync(`${FOLDER}/database.sql.gz`)).toString());
  // pg-boss goes by the database's clock, so its jobs must be due and unexpired in any year.
  await query(
    url,
    `UPDATE pgboss.job SET start_after = least(start_after, now()), keep_until = now() + interval '14 days'`,
  );
}

async function restoreBackup(url) {
  expect(await command(['restore', `${FOLDER}/backup.gz`], url)).toEqual({
    code: 0,
    output: expect.stringMatching(`^Restored ${Object.keys(old.games).length} games and 6 users`),
  });
}

describe.each([
  ['database', loadDatabase],
  ['backup', restoreBackup],
])('a %s made by commit 140cd5d', (_, load) => {
  const env = { PUBLIC_URL, NOTICE_ALLOW_HOSTS: '127.0.0.1' };
  const mailsTo = useMailServer(env);
  const receiver = useReceiver();
  let endpoint;
  const site = useSite({
    env,
    async prepare({ databaseUrl, time }) {
      time.at = new Date(old.at);
      endpoint = receiver.endpoint();
      await load(databaseUrl);
      await query(databaseUrl, 'UPDATE channels SET target = replace(target, $1, $2)', [
        old.receiver,
        endpoint.url,
      ]);
    },
  });
  const as = (name) => site.api.as(old.tokens[name]);
  const callsTo = (path) => endpoint.calls.filter(({ url }) => url.endsWith(path));

  /** Ratings are remade by a new model, which the audit checks. Who has one, from which games, must stay. */
  const unrated = (body) => {
    const { mu, sigma, rating, change, rank, items, ...rest } = body;
    const byUser = (a, b) => a.user?.id.localeCompare(b.user.id) ?? 0;
    return items ? { ...rest, items: items.map(unrated).sort(byUser) } : rest;
  };

  async function expectSame(then) {
    const comparable = /rating|leaderboard/.test(then.path) ? unrated : (body) => body;
    const answer = { ...then, body: comparable(then.body) };
    const now = await as(answer.as).get(answer.path);
    const [status, body] = [now.status, comparable(now.body)];
    // Addresses and browsers have gained kinds since. A program's webhook must not have.
    const asThen = (key, value) =>
      key === 'kinds' && !answer.path.includes('webhooks')
        ? value.filter((kind) => !/chat|round|tournament/.test(kind))
        : value;
    const text = JSON.stringify({ ...answer, status, body }, asThen);
    expect(JSON.parse(text.replaceAll(endpoint.url, old.receiver))).toMatchObject(answer);
  }

  test('gives the answers that it gave then', async () => {
    for (const answer of old.unchanged) await expectSame(answer);
  });

  test('sends the pending webhook under its old id and secret, and the notices that were owed', async () => {
    const { id, secret, pendingDelivery } = old.webhook;
    const deliveries = await until(async () => {
      const { items } = await ok(as('eve').get(`/v1/me/webhooks/${id}/deliveries`));
      return items.length >= 4 && items.every(({ status }) => status === 'sent') && items;
    });
    expect(deliveries).toContainEqual(
      expect.objectContaining({ id: pendingDelivery, attempts: 2 }),
    );

    const calls = callsTo('/hook');
    const notices = calls.map(({ body }) => JSON.parse(body));
    expect(notices.map(({ type, data }) => [type, data.gameId]).sort()).toEqual(
      [
        ['notice.invited', old.games.invitationUnsent],
        ['notice.your_turn', old.games.noticeRetried],
        ['notice.your_turn', old.games.noticeUnsent],
      ].sort(),
    );
    const { headers, body } = calls.find(({ body }) => body.includes(old.games.noticeRetried));
    const sentAt = new Date(headers['webhook-timestamp'] * 1000);
    expect(headers).toMatchObject({
      'webhook-id': pendingDelivery,
      'webhook-signature': new Webhook(secret).sign(pendingDelivery, sentAt, body),
    });

    await until(() => callsTo('/push').length === 2);
    await until(() => mailsTo(old.address).some(({ subject }) => subject.includes('invited')));
  });

  test.each(['easyBotToMove', 'hardBotToMove'])('plays the turn of %s', async (game) => {
    const path = pathOf(game);
    const { you, position } = answerBeforeWork(path);
    expect(position.toMove).not.toBe(you);
    await until(async () => (await ok(as('dee').get(path))).position.toMove === you);

    const before = answerBeforeWork(`${path}/events?limit=100`).items;
    const { items } = await ok(as('dee').get(`${path}/events?limit=100`));
    expect(items.slice(0, before.length)).toMatchObject(before);
    expect(items[before.length]).toMatchObject({ seat: position.toMove, by: 'bot' });
  });

  test('finishes the review, the ratings, the figures and the deletion', async () => {
    const review = `${pathOf('private')}/review`;
    expect(answerBeforeWork(review).done).toBe(false);
    await until(async () => (await ok(as('ada').get(review))).done, 40);
    await until(async () => (await ok(as('hal').get(pathOf('deserted')))).status === 'finished');
    // The turns that were left are judged by today's search, and those that were stored stay.
    const [begun, finished] = [answerBeforeWork(review), await ok(as('ada').get(review))];
    for (const part of ['chances', 'moves'])
      expect(finished[part].slice(0, begun[part].length)).toMatchObject(begun[part]);
    const { chances } = old.afterWork.find(({ path }) => path === review).body;
    expect([finished.chances.length, finished.chances.at(-1)]).toEqual([
      chances.length,
      chances.at(-1),
    ]);

    for (const answer of old.afterWork.filter(({ path }) => path !== review)) {
      // The last try is outside the wait, so that a failure shows the difference.
      await until(
        () =>
          expectSame(answer).then(
            () => true,
            () => false,
          ),
        5,
      ).catch(() => expectSame(answer));
    }
  });

  test('takes the old passwords', async () => {
    const { user } = await ok(site.api.post('/v1/tokens', { name: 'Zoë', password: PASSWORD }));
    expect(await ok(as('Zoë').get('/v1/me'))).toMatchObject(user);
  });

  test.each(['clocked', 'unclocked', 'onVacation', 'branch'])(
    'plays the game %s to its end',
    async (name) => {
      const path = pathOf(name);
      let game = await ok(as('ada').get(path));
      expect(game.status).toBe('playing');
      while (game.status === 'playing') {
        const mover = as(game.players[game.position.toMove].name);
        const view = await ok(mover.get(path));
        const { items } = await ok(mover.get(`${path}/options`));
        const move = moveFrom(view, items[view.position.turn % items.length]);
        game = await ok(mover.post(`${path}/moves`, move));
      }
      expect(game.status).toBe('finished');
    },
  );

  test('passes the audit, and has logged no error', async () => {
    expect(await command(['audit'], site.databaseUrl)).toEqual({
      code: 0,
      output: expect.stringContaining(`${Object.keys(old.games).length} games: 0 faults`),
    });
    expect(site.logged).toEqual([]);
  });
});

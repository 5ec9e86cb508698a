import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ok, outcome } from '../support/api.js';
import { mailServer } from '../support/mail-server.js';
import { PASSWORD, signUp, signUpMany } from '../support/play.js';
import { run } from '../support/process.js';
import { useSite } from '../support/site.js';
import { until } from '../support/until.js';
import { hostLog, signUpHost } from './support.js';

const refuse = () =>
  Promise.reject(Object.assign(new Error('5.7.1 Relay access denied'), { responseCode: 554 }));
const mail = mailServer(new Map([['far@example.com', refuse]]));
const env = { PUBLIC_URL: 'https://goats.example' };
beforeAll(async () => void (env.SMTP_URL = await mail.start()));
afterAll(() => mail.stop());
const site = useSite({ env });

test('one page tells of failing mail, the last backup, overdue work, a proxy and the clocks', async () => {
  const [host, player] = await signUpMany(site, 2);
  const command = async (...args) =>
    expect(await run(args, { DATABASE_URL: site.databaseUrl }).exited).toBe(0);
  await command('promote', host.name.toUpperCase());
  const status = (headers?) => ok(host.get('/v1/admin/status', headers));
  expect(await status()).toMatchObject({
    sendsMail: true,
    mailFailures: [],
    lastBackupAt: null,
    overdue: [],
    untrustedProxy: false,
    clocksPaused: false,
  });

  const test = (address) => ok(host.post('/v1/admin/test-mail', { address }));
  expect([await test('near@example.com'), await test('far@example.com')]).toEqual([
    { sent: true, answer: 'accepted' },
    { sent: false, answer: 'RCPT TO 554 5.7.1' },
  ]);
  await ok(player.put('/v1/me/address', { address: 'far@example.com', password: PASSWORD }));
  await until(async () => (await status()).mailFailures.length > 0);
  await site.sql(
    `INSERT INTO jobs (id, kind, user_id, data, due_at, attempts) VALUES ('00000000-0000-7000-8000-000000000000', 'stuck', $1, '{}', now() - interval '1 hour', 0)`,
    [host.id],
  );
  await ok(host.put('/v1/admin/clocks', { paused: true }));
  const folder = await mkdtemp(join(tmpdir(), 'goat-status-'));
  await command('backup', join(folder, 'backup.gz'));
  await rm(folder, { recursive: true });
  expect(await status({ 'X-Forwarded-For': '203.0.113.9' })).toMatchObject({
    mailFailures: [{ answer: 'RCPT TO 554 5.7.1', count: 1 }],
    lastBackupAt: expect.any(String),
    overdue: [{ kind: 'stuck', count: 1 }],
    untrustedProxy: true,
    clocksPaused: true,
  });
  expect((await hostLog(host)).at(-1)).toMatchObject({
    action: 'promote',
    host: null,
    user: { id: host.id },
  });
});

test('there is no password link for a player who can reset by mail', async () => {
  const [host, player] = [await signUpHost(site), await signUp(site)];
  await ok(player.put('/v1/me/address', { address: 'mine@example.com', password: PASSWORD }));
  const { text } = await until(() => mail.mailsTo('mine@example.com')[0]);
  await ok(site.api.post('/v1/mail/verify', { token: /#(\S+)/.exec(text)[1] }));
  expect(
    await outcome(host.post(`/v1/admin/users/${player.id}/password-link`, { password: PASSWORD })),
  ).toBe('409 no-password-link');
});

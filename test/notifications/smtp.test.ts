import { execFileSync } from 'node:child_process';
import { Smtp } from '../../src/notifications/mail/smtp.js';
import { SHUTDOWN } from '../../src/notifications/delivery/outcome.js';
import { Log } from '../../src/platform/log.js';
import { readSettings } from '../../src/platform/settings.js';
import { mailServer } from '../support/mail-server.js';

const ADDRESS = 'ada@example.com';
const REQUEST =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout - -subj /CN=mail -addext subjectAltName=IP:127.0.0.1';
const pem = execFileSync('openssl', REQUEST.split(' '), { encoding: 'utf8', stdio: 'pipe' });
const TLS = { key: pem, cert: pem, disabledCommands: [] };
const TRUST = `?tls.ca=${encodeURIComponent(pem.slice(pem.indexOf('-----BEGIN CERT')))}`;

/** Sends one mail to a server of its own. `url` has HOST where that server's address goes. */
async function send({ url = 'smtp://HOST', server: options = {}, env = {}, gate, signal }) {
  const [passwords, logged] = [[], []];
  const server = mailServer(new Map([[ADDRESS, gate]]), {
    allowInsecureAuth: true,
    onAuth({ username: user, password }, _, done) {
      passwords.push(password);
      done(null, { user });
    },
    ...options,
  });
  const SMTP_URL = url.replace('HOST', new URL(await server.start()).host);
  const settings = readSettings({ SMTP_URL, PUBLIC_URL: 'https://goats.example', ...env });
  const smtp = new Smtp(settings, new Log('info', { write: (line) => logged.push(line) }));
  const outcome = await smtp.send(
    'id',
    ADDRESS,
    { text: 'baa' },
    signal ?? new AbortController().signal,
  );
  await server.stop();
  return { ...outcome, mail: server.mailsTo(ADDRESS)[0], passwords, log: logged.join('') };
}

test.each([
  ['smtp', false],
  ['smtps', true],
])('%s:// signs in over TLS, and only to a server that it trusts', async (scheme, secure) => {
  const [url, server] = [`${scheme}://ada:p%40ss@HOST`, { ...TLS, secure }];
  expect(await send({ url: url + TRUST, server })).toMatchObject({
    result: 'sent',
    mail: { secure: true },
    passwords: ['p@ss'],
  });
  expect(await send({ url, server })).toMatchObject({
    result: 'failed',
    passwords: [],
    log: expect.stringMatching(/self.signed certificate/),
  });
});

test('with no STARTTLS, a password is sent only if the URL says so', async () => {
  const [url, server] = ['smtp://ada:pass@HOST', { disabledCommands: ['STARTTLS'] }];
  expect(await send({ url, server })).toMatchObject({
    result: 'failed',
    passwords: [],
    log: expect.stringContaining('STARTTLS 5'),
  });
  expect(await send({ url: `${url}?requireTLS=false`, server })).toMatchObject({
    result: 'sent',
    passwords: ['pass'],
  });
});

test.each([
  [550, '5.1.1', 'gone'],
  [550, '5.2.1', 'gone'],
  [554, '5.7.1', 'failed'],
  [553, '5.1.8', 'failed'],
  [530, '5.7.0', 'failed'],
  [450, '4.1.1', 'failed'],
  [550, '', 'failed'],
])(
  '%i %s at RCPT counts as %s, and is logged without the address',
  async (code, status, result) => {
    const gate = () => {
      throw Object.assign(new Error(`${status} <${ADDRESS}>: no`.trim()), { responseCode: code });
    };
    const outcome = await send({ gate });
    const log = expect.stringContaining(`RCPT TO ${code} ${status}`.trim());
    expect(outcome).toMatchObject({ result, log });
    expect(outcome.log).not.toContain(ADDRESS);
  },
);

test.each([
  [{}, 'goats.example'],
  [{ PUBLIC_URL: 'http://nas:3000', MAIL_FROM: 'Goats <goats@farm.example>' }, 'farm.example'],
  [{ PUBLIC_URL: 'http://127.0.0.1:3000' }, 'goat-n-goat.invalid'],
])('with %j, EHLO and Message-ID name %s', async (env, domain) => {
  expect((await send({ env })).mail).toMatchObject({
    greeting: domain,
    messageId: `<id@${domain}>`,
  });
});

test('a silent mail server holds up no shutdown', async () => {
  const stop = new AbortController();
  const gate = () => new Promise(() => stop.abort(SHUTDOWN));
  expect(await send({ gate, signal: stop.signal })).toMatchObject({ result: 'postponed', log: '' });
});

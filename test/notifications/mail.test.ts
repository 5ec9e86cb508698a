import { DataSource } from 'typeorm';
import { NOTICES_BY_MAIL } from '../../src/notifications/mail/mail-sender.js';
import { NotificationDataService } from '../../src/notifications/notification-data.service.js';
import { Throttle } from '../../src/platform/throttle/throttle.js';
import { ok, outcome } from '../support/api.js';
import { dump } from '../support/database.js';
import { asBrowser } from '../support/http-receiver.js';
import { PASSWORD, playTurn, signUp, signUpMany, startGame } from '../support/play.js';
import { useSite } from '../support/site.js';
import { until } from '../support/until.js';
import { hurry, PUBLIC_URL, settled, useMailServer, useReceiver } from './receivers.js';

const env = {
  PUBLIC_URL,
  MAIL_FROM: 'Goats <goats@goats.example>',
  RATE_LIMIT: 'on',
  NOTICE_ALLOW_HOSTS: '127.0.0.1',
};
const receiver = useReceiver();
const gates = new Map();
const mailsTo = useMailServer(env, gates);
const site = useSite({ env });

afterEach(() => site.sql('DELETE FROM throttle_counts'));
afterAll(() => expect(site.logged).toEqual([]));

const linkIn = ({ text }) => /\S+\/mail\/\S+/.exec(text)[0].replace(PUBLIC_URL, site.api.url);
const tokenIn = (mail) => linkIn(mail).split(/[/#]/).at(-1);
const setAddress = (person, address) =>
  person.put('/v1/me/address', { address, password: PASSWORD });
const subjects = ({ address }) =>
  mailsTo(address)
    .slice(1)
    .map(({ subject }) => subject);

async function confirm(person, address) {
  await ok(setAddress(person, address));
  await ok(
    site.api.post('/v1/mail/verify', { token: tokenIn(await until(() => mailsTo(address)[0])) }),
  );
}

async function verified(name?) {
  const person = await signUp(site, name);
  const address = `${person.id}@example.com`;
  await confirm(person, address);
  return Object.assign(person, { address });
}

async function resetMail({ address }) {
  const count = mailsTo(address).length;
  await ok(site.api.post('/v1/password-resets', { address }));
  return until(() => mailsTo(address)[count]);
}

test('an address gets nothing but its link until the button on that page is pressed', async () => {
  const [ada, bo] = await signUpMany(site, 2);
  expect(
    await outcome(ada.put('/v1/me/address', { address: 'a@example.com', password: 'x' })),
  ).toBe('403 wrong-password');
  await ok(setAddress(ada, ' Ada@Example.com '));
  await startGame([ada, bo]);
  await ok(site.api.post('/v1/password-resets', { address: 'ada@example.com' }));
  await settled(site);
  const mails = mailsTo('ada@example.com');
  expect(mails.map(({ subject }) => subject)).toEqual(['Confirm your address']);

  expect(linkIn(mails[0])).toContain('/mail/verify#');
  expect((await fetch(linkIn(mails[0]))).status).toBe(200);
  expect((await ok(ada.get('/v1/me/address'))).verified).toBe(false);
  const verify = () => outcome(site.api.post('/v1/mail/verify', { token: tokenIn(mails[0]) }));
  expect(await verify()).toBe('204');
  expect((await ok(ada.get('/v1/me/address'))).verified).toBe(true);
  expect(await verify()).toBe('410 dead-link');
  expect(JSON.stringify(site.api.document.paths)).not.toContain('"/mail/');
});

test('an address cannot carry a header or a second recipient', async () => {
  const ada = await signUp(site);
  for (const address of [
    'ada',
    'a@example.com, b@example.com',
    'a@example.com\r\nBcc: b@example.com',
    '"a\r\n b"@example.com',
    'A <a@example.com>',
    'a\0@example.com',
  ]) {
    expect([address, (await setAddress(ada, address)).body.errors?.[0].field]).toEqual([
      address,
      'address',
    ]);
  }
});

test('a notice shows a name as typed, and one click unsubscribes', async () => {
  const [ada, bo] = [await verified("山羊 O'Zoë"), await signUp(site)];
  const { id } = await startGame([ada, bo]);
  const mail = await until(() => mailsTo(ada.address)[1]);
  expect(mail.subject).toBe("山羊 O'Zoë, your game has started");
  expect(mail.text).toContain(`${PUBLIC_URL}/games/${id}`);
  expect(mail.headerLines.map(({ line }) => line)).toEqual(
    expect.arrayContaining([
      `List-Unsubscribe: <${PUBLIC_URL}/mail/unsubscribe/${tokenIn(mail)}>`,
      'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
    ]),
  );

  const multipart = new FormData();
  multipart.set('List-Unsubscribe', 'One-Click');
  for (const body of [new URLSearchParams(multipart), multipart]) {
    await ok(ada.patch('/v1/me/address', { kinds: ['invited'] }));
    expect((await fetch(linkIn(mail), { method: 'POST', body })).status).toBe(200);
    expect(await ok(ada.get('/v1/me/address'))).toMatchObject({ verified: true, kinds: [] });
  }
});

test('quick play sends no mail; a turn that is left waiting sends one', async () => {
  const people = await Promise.all([verified(), verified()]);
  await playTurn(await startGame(people, { turnSeconds: 60 }));
  const table = await startGame(people);
  for (let turn = 0; turn < 5; turn++) await playTurn(table);
  await settled(site);
  await hurry(site);
  await settled(site);
  const [ada, bo] = table.seats;
  expect(subjects(ada)).toEqual([`${ada.name}, your game has started`]);
  expect(subjects(bo)).toEqual([
    `${bo.name}, your game has started`,
    `${bo.name}, it is your turn`,
  ]);
});

test('mail over the cap waits, while a retry and an invitation do not', async () => {
  const [ada, bo] = await Promise.all([verified(), signUp(site)]);
  const throttle = site.app().get(Throttle);
  for (let sent = 1; sent < NOTICES_BY_MAIL.most; sent++)
    await throttle.count(NOTICES_BY_MAIL, ada.id);
  await ok(ada.patch('/v1/me/address', { kinds: ['game-started', 'invited'] }));
  gates.set(ada.address, () => {
    throw Object.assign(new Error(`Try ${ada.address} later`), { responseCode: 451 });
  });
  await startGame([ada, bo]);
  await settled(site);
  expect(subjects(ada)).toEqual([]);
  expect(site.logged.splice(0)).toEqual([expect.not.stringContaining(ada.address)]);

  gates.delete(ada.address);
  await hurry(site);
  await startGame([ada, bo]);
  const { id } = await ok(bo.post('/v1/games', { players: 2 }));
  await ok(bo.post(`/v1/games/${id}/invitations`, { name: ada.name }));
  await settled(site);
  const started = `${ada.name}, your game has started`;
  expect(subjects(ada).sort()).toEqual([`${ada.name}, you are invited to a game`, started]);

  await throttle.forgive(NOTICES_BY_MAIL, ada.id);
  await hurry(site);
  expect(await until(() => subjects(ada)[2])).toBe(started);
});

function refuse(address, responseCode, words) {
  gates.set(address, () => {
    throw Object.assign(new Error(words), { responseCode });
  });
}

async function retry(...addresses) {
  for (const address of addresses) gates.delete(address);
  site.logged.length = 0;
  await hurry(site);
  await settled(site);
}

test("a mail outlasts the host's mistake, under one id, but not an unknown recipient", async () => {
  const [ada, bo] = await Promise.all([verified(), verified()]);
  refuse(ada.address, 554, '5.7.1 Relay access denied');
  refuse(bo.address, 550, '5.1.1 User unknown');
  for (const { address } of [ada, bo]) await ok(site.api.post('/v1/password-resets', { address }));
  await settled(site);
  const [{ id }] = await site.sql(`SELECT id FROM deliveries WHERE answer = 'RCPT TO 554 5.7.1'`);
  await retry(ada.address, bo.address);
  expect([subjects(ada), subjects(bo)]).toEqual([['Reset your password'], []]);
  expect(mailsTo(ada.address)[1].messageId).toBe(`<${id}@goats.example>`);
});

test.each([
  [
    'password',
    (ada) => ok(ada.put('/v1/me/password', { password: PASSWORD, newPassword: 'a b c d e f' })),
  ],
  ['address', (ada) => confirm(ada, `new-${ada.address}`)],
  ['suspension', (ada) => site.sql('UPDATE users SET suspended = true WHERE id = $1', [ada.id])],
])('a link that is still unsent is dropped by a new %s', async (_, change) => {
  const ada = await verified();
  refuse(ada.address, 451, 'Later');
  await ok(site.api.post('/v1/password-resets', { address: ada.address }));
  await settled(site);
  await change(ada);
  await retry(ada.address);
  expect(subjects(ada)).toEqual([]);
});

test('an address that is confirmed meanwhile is not asked again', async () => {
  const [ada, address] = [await signUp(site), 'twice@example.com'];
  await ok(setAddress(ada, address));
  await settled(site);
  refuse(address, 451, 'Later');
  await ok(setAddress(ada, address));
  await settled(site);
  await ok(site.api.post('/v1/mail/verify', { token: tokenIn(mailsTo(address)[0]) }));
  await retry(address);
  expect(mailsTo(address)).toHaveLength(1);
});

const addressOf = (person) => ok(person.get('/v1/me/address'));

async function confirmationAfter(person, address) {
  await ok(setAddress(person, address));
  await settled(site);
  return (await addressOf(person)).confirmation;
}

test("a link that is over the limit is not sent, and only one's own count is given as the reason", async () => {
  const [[ada, bo], address] = [await signUpMany(site, 2), 'four@example.com'];
  const states = [];
  for (const person of [ada, ada, ada, ada, bo])
    states.push(await confirmationAfter(person, address));
  expect(states).toEqual(['sent', 'sent', 'sent', 'too-many', 'not-sent']);
  expect(mailsTo(address)).toHaveLength(3);
});

test('an address tells whether its link is on its way, put off, refused or dead', async () => {
  const ada = await signUp(site);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  gates.set('slow@example.com', () => released);
  expect((await ok(setAddress(ada, 'slow@example.com'))).confirmation).toBe('sending');
  expect((await addressOf(ada)).confirmation).toBe('sending');
  release();
  await settled(site);

  refuse('typo@example.com', 550, '5.1.1 User unknown');
  expect(await confirmationAfter(ada, 'typo@example.com')).toBe('refused');
  refuse('later@example.com', 451, 'Later');
  expect(await confirmationAfter(ada, 'later@example.com')).toBe('delayed');
  await retry('later@example.com');
  expect((await addressOf(ada)).confirmation).toBe('sent');
  await site.sql(`UPDATE mail_links SET expires_at = '2000-01-01'`);
  expect((await addressOf(ada)).confirmation).toBe('expired');
});

test('a confirmed address gets notices and resets until the new one is confirmed', async () => {
  const [ada, bo] = await Promise.all([verified(), signUp(site)]);
  const address = `next-${ada.address}`;
  await ok(ada.patch('/v1/me/address', { kinds: ['game-started'] }));
  expect(await ok(setAddress(ada, address))).toMatchObject({
    address,
    verified: false,
    inUse: ada.address,
  });
  await startGame([ada, bo]);
  await ok(site.api.post('/v1/password-resets', { address }));
  await settled(site);
  await resetMail(ada);
  expect(subjects(ada)).toEqual([`${ada.name}, your game has started`, 'Reset your password']);
  expect(mailsTo(address)).toHaveLength(1);
  const exported = await site.app().get(NotificationDataService).export(ada.id);
  expect(exported.channels.map(({ target }) => target).sort()).toEqual(
    [ada.address, address].sort(),
  );

  await ok(site.api.post('/v1/mail/unsubscribe', { token: tokenIn(mailsTo(ada.address)[1]) }));
  await ok(site.api.post('/v1/mail/verify', { token: tokenIn(mailsTo(address)[0]) }));
  expect(await addressOf(ada)).toEqual({
    address,
    verified: true,
    inUse: address,
    confirmation: null,
    kinds: [],
  });
  expect(await site.sql('SELECT FROM channels WHERE user_id = $1', [ada.id])).toHaveLength(1);
});

test('a new address can be given up, and removing takes both', async () => {
  const ada = await verified();
  const address = `other-${ada.address}`;
  await confirmationAfter(ada, address);
  expect(await confirmationAfter(ada, ada.address)).toBe(null);
  expect(
    await outcome(site.api.post('/v1/mail/verify', { token: tokenIn(mailsTo(address)[0]) })),
  ).toBe('410 dead-link');
  await confirmationAfter(ada, address);
  await ok(ada.delete('/v1/me/address', { password: PASSWORD }));
  expect(await outcome(ada.get('/v1/me/address'))).toBe('404 not-found');
});

test('a conversation sends one mail, after a wait', async () => {
  const [ada, bo] = await Promise.all([verified(), signUp(site)]);
  await ok(ada.patch('/v1/me/address', { kinds: ['chat'] }));
  const { id } = await startGame([ada, bo]);
  for (const text of ['Hello', 'Hello?']) await ok(bo.post(`/v1/games/${id}/chat`, { text }));
  await settled(site);
  expect(subjects(ada)).toEqual([]);
  await retry();
  expect(subjects(ada)).toEqual([`${ada.name}, there is a new message at your table`]);
});

test('a reset by mail ends push subscriptions', async () => {
  const ada = await verified();
  const { subscription, calls } = asBrowser(receiver.endpoint());
  await ok(ada.post('/v1/me/push-subscriptions', subscription));
  const token = tokenIn(await resetMail(ada));
  await ok(site.api.post('/v1/mail/reset', { token, password: PASSWORD }));
  const bo = await signUp(site);
  const { id } = await ok(bo.post('/v1/games', { players: 2 }));
  await ok(bo.post(`/v1/games/${id}/invitations`, { name: ada.name }));
  await settled(site);
  expect([subjects(ada).at(-1), calls]).toEqual([expect.stringContaining('invited'), []]);
});

test('a webhook that is switched off is reported by mail, without its secret path', async () => {
  const [ada, bo] = await Promise.all([verified(), verified()]);
  await ok(bo.patch('/v1/me/address', { kinds: [] }));
  const { url } = receiver.endpoint([410]);
  for (const person of [ada, bo]) {
    const { id } = await ok(person.post('/v1/me/webhooks', { url }));
    await ok(person.post(`/v1/me/webhooks/${id}/test`));
  }
  await settled(site);
  expect([subjects(ada), subjects(bo)]).toEqual([[expect.stringContaining('switched off')], []]);
  const { text } = mailsTo(ada.address)[1];
  expect(text).toContain(`Calls to ${new URL(url).host} failed`);
  expect(text).toContain(`${PUBLIC_URL}/settings`);
});

test("a slow recipient holds up nobody else's mail", async () => {
  const [slow, bo] = await Promise.all([verified(), verified()]);
  let [held, release] = [0, undefined];
  const released = new Promise((resolve) => (release = resolve));
  gates.set(slow.address, () => (held++, released));
  for (let game = 0; game < 12; game++)
    await ok(slow.post('/v1/games', { players: 2, bots: ['easy'] }));
  await until(() => held >= 3);
  await resetMail(bo);
  expect(held).toBe(3);
  await ok(slow.patch('/v1/me/address', { kinds: [] }));
  release();
});

test('a user has ten webhooks at most', async () => {
  const ada = await signUp(site);
  const add = () => outcome(ada.post('/v1/me/webhooks', { url: 'https://localhost/', kinds: [] }));
  const outcomes = await Promise.all(Array.from({ length: 11 }, add));
  expect(outcomes.sort()).toEqual([...Array(10).fill('201'), '409 quota-reached']);
});

test('a reset revokes every token and every other link', async () => {
  const ada = await verified();
  const [first, second] = [await resetMail(ada), await resetMail(ada)];
  const password = 'a new & better password';
  expect(await outcome(site.api.post('/v1/mail/verify', { token: tokenIn(second) }))).toBe(
    '410 dead-link',
  );
  const reset = (password) =>
    outcome(site.api.post('/v1/mail/reset', { token: tokenIn(second), password }));
  expect([await reset('short'), await reset(password)]).toEqual(['400 invalid-request', '204']);
  expect(await outcome(ada.get('/v1/me'))).toBe('401 unauthenticated');
  expect(await outcome(site.api.post('/v1/tokens', { name: ada.name, password }))).toBe('201');
  expect(await outcome(site.api.post('/v1/mail/reset', { token: tokenIn(first), password }))).toBe(
    '410 dead-link',
  );
});

test('a reset link dies with its address, and after a day', async () => {
  const people = await Promise.all([verified(), verified()]);
  const mails = await Promise.all(people.map(resetMail));
  const reset = (mail) =>
    outcome(site.api.post('/v1/mail/reset', { token: tokenIn(mail), password: PASSWORD }));
  await confirm(people[0], 'elsewhere@example.com');
  expect(await reset(mails[0])).toBe('410 dead-link');
  site.time.at = new Date(+site.time.at + 86_400_000);
  expect(await reset(mails[1])).toBe('410 dead-link');
});

test('nobody can be flooded, and the answers tell nothing', async () => {
  const ada = await verified();
  const answers = [];
  for (const [n, person] of (await signUpMany(site, 4)).entries()) {
    expect(await outcome(setAddress(person, `stranger+${n}@example.com`))).toBe('200');
    for (const address of [ada.address, 'nobody@example.com']) {
      answers.push(await outcome(site.api.post('/v1/password-resets', { address })));
    }
  }
  await settled(site);
  expect(answers).toEqual(Array(8).fill('204'));
  expect(subjects(ada)).toHaveLength(3);
  expect([0, 1, 2, 3].flatMap((n) => mailsTo(`stranger+${n}@example.com`))).toHaveLength(3);
});

test('an export holds the address and no secret; erasing leaves no trace of it', async () => {
  const ada = await verified();
  const url = 'https://localhost/of-ada';
  const { secret } = await ok(ada.post('/v1/me/webhooks', { url, kinds: [] }));
  await resetMail(ada);
  const data = site.app().get(NotificationDataService);
  const exported = JSON.stringify(await data.export(ada.id));
  expect([ada.address, url, secret].map((each) => exported.includes(each))).toEqual([
    true,
    true,
    false,
  ]);
  await site
    .app()
    .get(DataSource)
    .transaction((transaction) => data.erase(transaction, ada.id));
  expect(await dump(site.databaseUrl)).not.toMatch(new RegExp(`${ada.address}|${url}`));
});

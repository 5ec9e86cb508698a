import { ok } from '../support/api.js';
import { asBrowser, httpReceiver } from '../support/http-receiver.js';
import { PASSWORD, playTurn, signUp, signUpMany, startGame } from '../support/play.js';
import { expect, test } from './fixtures.js';
import { button, region } from './playing.js';

const PATH = '/v1/me/push-subscriptions';
const receiver = httpReceiver();
const newDevice = () => asBrowser(receiver.endpoint([201]));
const storedOf = async (me) => (await ok(me.get(PATH))).items;

test.beforeAll(() => receiver.start());
test.afterAll(() => receiver.stop());

/** Subscribing would call the browser maker's push service, so one on loopback stands in for it. */
function usePushService() {
  const wrap = (json) =>
    json && { ...json, toJSON: () => json, unsubscribe: () => globalThis.pushService('drop') };
  PushManager.prototype.subscribe = async () => wrap(await globalThis.pushService('subscribe'));
  PushManager.prototype.getSubscription = async () => wrap(await globalThis.pushService('read'));
}

/** Opens the settings, and turns notices on. `service.device` is the browser's subscription. */
async function subscribe(visit, me) {
  const page = await visit('/settings', { as: me, permissions: ['notifications'] });
  const context = page.context();
  const service = { device: null };
  await context.exposeFunction('pushService', (call) => {
    if (call === 'drop') service.device = null;
    if (call === 'subscribe') service.device ??= newDevice();
    return service.device?.subscription ?? null;
  });
  await page.addInitScript(usePushService);
  await page.reload();

  const devtools = await context.newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  let registration;
  devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registration ??= registrations[0];
  });
  await button(page, 'Notify this device').click();
  await expect(
    region(page, 'Notices on your devices').getByText('This device', { exact: true }),
  ).toBeVisible();
  const push = (notice) =>
    devtools.send('ServiceWorker.deliverPushMessage', {
      origin: registration.scopeURL,
      registrationId: registration.registrationId,
      data: JSON.stringify(notice),
    });
  return { page, service, push, worker: context.serviceWorkers()[0] };
}

test('the worker shows the most urgent notice of a game, and opens the game', async ({
  site,
  visit,
}) => {
  const [me, other] = await signUpMany(site, 2);
  const { page, service, push, worker } = await subscribe(visit, me);
  const table = await startGame([me, other]);
  if (table.seats[0] === other) await playTurn(table);
  await expect.poll(() => service.device.calls.length).toBe(2);
  const [started, turn] = ['game-started', 'your-turn'].map((kind) =>
    service.device.read().find((notice) => notice.kind === kind),
  );

  const shownAfter = async (notice) => {
    await worker.evaluate(() => void (self.shown = Promise.withResolvers()));
    await push(notice);
    return worker.evaluate(async () => {
      await self.shown.promise;
      return (await self.registration.getNotifications()).map(({ title, body }) => [title, body]);
    });
  };
  await worker.evaluate(() => {
    const { waitUntil } = ExtendableEvent.prototype;
    ExtendableEvent.prototype.waitUntil = function (work) {
      self.shown.resolve(work);
      // A script's own event may not be extended.
      if (this.isTrusted) waitUntil.call(this, work);
    };
  });
  expect(await shownAfter(started)).toEqual([[started.title, started.text]]);
  expect(await shownAfter(turn)).toEqual([[turn.title, turn.text]]);
  expect(await shownAfter(started)).toEqual([[turn.title, turn.text]]);

  // Only a person's click lets a worker open a window, so the test opens the one that it asks for.
  const opened = await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    return new Promise((resolve) => {
      self.clients.openWindow = resolve;
      self.dispatchEvent(new NotificationEvent('notificationclick', { notification }));
    });
  });
  expect(opened).toBe(`${site.url}/games/${table.id}`);
  await page.goto(opened);
  await expect(region(page, 'Your hand')).toBeVisible();
  expect(
    await worker.evaluate(async () => (await self.registration.getNotifications()).length),
  ).toBe(0);
});

test('the worker and the page renew a subscription, until its owner removes it', async ({
  site,
  visit,
}) => {
  const me = await signUp(site);
  const { page, service, worker } = await subscribe(visit, me);
  const [{ id }] = await storedOf(me);
  await ok(me.patch(`${PATH}/${id}`, { kinds: ['invited'] }));
  const isRenewed = (old) =>
    expect(async () => {
      expect(service.device?.url).not.toBe(old.url);
      expect(await storedOf(me)).toMatchObject([
        { endpoint: service.device.url, kinds: ['invited'], enabled: true },
      ]);
    }).toPass({ timeout: 15_000 });

  let old = service.device;
  service.device = newDevice();
  await worker.evaluate((json) => {
    self.registration.pushManager.subscribe = async () => ({ toJSON: () => json });
    const event = new ExtendableEvent('pushsubscriptionchange');
    return new Promise((waitUntil) => self.dispatchEvent(Object.assign(event, { waitUntil })));
  }, service.device.subscription);
  await isRenewed(old);

  // The browser drops it without a word.
  [old, service.device] = [service.device, null];
  await page.reload();
  await isRenewed(old);

  // The push service lets it lapse.
  old = Object.assign(service.device, { answer: [410] });
  const host = await signUp(site);
  const table = await ok(host.post('/v1/games', { players: 2 }));
  await ok(host.post(`/v1/games/${table.id}/invitations`, { name: me.name }));
  await expect.poll(() => storedOf(me)).toMatchObject([{ enabled: false }]);
  await page.reload();
  await isRenewed(old);

  await region(page, 'Password').getByLabel('Your password').fill(PASSWORD);
  await page.getByLabel('New password').fill(PASSWORD);
  await button(page, 'Change my password').click();
  await expect(region(page, 'Password')).toContainText('Changed.');
  me.token = (await ok(site.api.post('/v1/tokens', { name: me.name, password: PASSWORD }))).token;
  await isRenewed(old);

  await ok(me.delete(`${PATH}/${(await storedOf(me))[0].id}`));
  await page.reload();
  await expect(button(page, 'Notify this device')).toBeVisible();
  expect(await storedOf(me)).toEqual([]);
});

test('the settings say that the server has switched a webhook off', async ({ site, visit }) => {
  const me = await signUp(site);
  const { id } = await ok(me.post('/v1/me/webhooks', { url: receiver.endpoint([410]).url }));
  await ok(me.post(`/v1/me/webhooks/${id}/test`));
  await expect.poll(async () => (await ok(me.get('/v1/me/webhooks'))).items[0].enabled).toBe(false);
  const page = await visit('/settings', { as: me });
  const warning = page.getByText('The server switched this webhook off');
  await expect(warning).toBeVisible();
  await button(page, 'Switch on').click();
  await expect(warning).toBeHidden();
});

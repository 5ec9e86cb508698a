import { ok } from '../support/api.js';
import { httpReceiver } from '../support/http-receiver.js';
import { PASSWORD, signUp } from '../support/play.js';
import { expect, test } from './fixtures.js';
import { button, region } from './playing.js';

const receiver = httpReceiver();
const webhooksOf = async (me) => (await ok(me.get('/v1/me/webhooks'))).items;

test.beforeAll(() => receiver.start());
test.afterAll(() => receiver.stop());

function questionsIn(page) {
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.message()));
  return asked;
}

test('the settings show both addresses, and say when a link was not sent', async ({
  site,
  visit,
}) => {
  const me = await signUp(site);
  const [old, next] = ['old', 'next'].map((word) => `${word}-${me.id}@example.com`);
  const ask = (address) => ok(me.put('/v1/me/address', { address, password: PASSWORD }));
  await ask(old);
  await expect.poll(() => site.mailsTo(old).length).toBe(1);
  await ok(
    site.api.post('/v1/mail/verify', { token: /#(\S+)/.exec(site.mailsTo(old)[0].text)[1] }),
  );
  await ask(next);
  const page = await visit('/settings', { as: me });
  const mail = region(page, 'Notices by mail');
  await expect(mail).toContainText(`${old} is confirmed. It gets your notices`);
  await expect(mail).toContainText(`Open the link that was sent to ${next}`);

  // This server has no limits and its mail is quick, so the other states are put into its answer.
  let confirmation = 'sending';
  await page.route('**/v1/me/address', async (route) => {
    await route.fulfill({ json: { ...(await ok(me.get('/v1/me/address'))), confirmation } });
  });
  await page.reload();
  await expect(mail).toContainText(`A link is being sent to ${next}`);
  confirmation = 'too-many';
  await expect(mail.locator('.warning')).toContainText('was not sent: you have asked for three');
  await expect(mail).not.toContainText('Open the link');
  await page.unroute('**/v1/me/address');

  const asked = questionsIn(page);
  await mail.getByText('Remove the address').click();
  await mail.getByLabel('Your password').last().fill(PASSWORD);
  await button(page, 'Remove it').click();
  await expect(mail).not.toContainText(old);
  expect(asked).toEqual([expect.stringContaining(`${old} and ${next}`)]);
});

test('a webhook is added once, shows that it fails, and is removed after a question', async ({
  site,
  visit,
}) => {
  const me = await signUp(site);
  const page = await visit('/settings', { as: me });
  const panel = region(page, 'Webhooks');
  const press = (name) => panel.getByRole('button', { name, exact: true });
  const endpoint = receiver.endpoint();
  endpoint.answer = [500];

  await page.route('**/v1/me/webhooks', async (route) => {
    if (route.request().method() !== 'POST') return route.continue();
    await route.fetch();
    await route.abort();
  });
  await page.route('**/deliveries*', (route) => route.fulfill({ status: 400, json: {} }));
  await page.getByLabel('Webhook URL').fill(endpoint.url);
  await press('Add').dblclick();
  await expect(panel.locator('form').getByRole('alert')).toBeVisible({ timeout: 30_000 });
  await expect(press('Try again')).toBeVisible();
  await page.unrouteAll();
  await press('Try again').click();
  await press('Add').click();
  await expect(page.getByLabel('Webhook URL')).toHaveValue('');
  expect(await webhooksOf(me)).toHaveLength(1);

  await panel.getByText('Which notices').click();
  await expect(panel.getByLabel('Someone writes at my table')).toBeChecked();
  await ok(me.post('/v1/games', { players: 2, bots: ['easy'] }));
  await expect.poll(async () => (await webhooksOf(me))[0].failingSince).not.toBe(null);
  await page.reload();
  await expect(panel.locator('.warning')).toContainText('Failing since');
  await expect(panel).toContainText('failed (HTTP 500), to be tried again');
  endpoint.answer = [204];
  await press('Test').click();
  await expect(panel.locator('.warning')).toBeHidden();

  const asked = questionsIn(page);
  await press('Remove').click();
  await expect.poll(() => webhooksOf(me)).toEqual([]);
  expect(asked).toEqual([expect.stringContaining(new URL(endpoint.url).host)]);
});

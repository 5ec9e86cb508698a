import { ok, outcome } from '../support/api.js';
import { PASSWORD, signUp, startGame } from '../support/play.js';
import { expect, test } from './fixtures.js';
import { button, enter, region } from './playing.js';

test('every link in a mail lands on a page that works', async ({ site, visit }) => {
  const me = await signUp(site);
  const address = `${me.name}@example.com`;
  const linksIn = async (nth) => {
    await expect.poll(() => site.mailsTo(address).length).toBeGreaterThan(nth);
    return site.mailsTo(address)[nth].text.match(/http\S+/g);
  };
  const page = await visit('/', { as: me });
  await button(page, 'Mail me').click();
  await page.getByLabel('Mail address').fill(address);
  await page.getByLabel('Your password').fill('not it at all');
  await button(page, /Send me a link/).click();
  await expect(page.getByLabel('Your password')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Your password').fill(PASSWORD);
  await button(page, /Send me a link/).click();

  await page.goto((await linksIn(0))[0]);
  await button(page, 'Confirm my address').click();
  await page.getByRole('link', { name: 'Go to my games' }).click();
  await expect(region(page, 'Your turn')).toContainText('No game');
  await expect(region(page, 'Notices')).toBeHidden();

  await startGame([me, await signUp(site)]);
  const [game, unsubscribe] = await linksIn(1);
  await page.goto(game);
  await expect(region(page, 'Your hand')).toBeVisible();
  await page.goto(unsubscribe);
  await button(page, 'Unsubscribe').click();
  await expect(page.getByRole('status')).toContainText('no more notices');
  expect((await ok(me.get('/v1/me/address'))).kinds).toEqual([]);

  const forgetful = await visit('/sign-in');
  await forgetful.getByRole('link', { name: /forgot/ }).click();
  await forgetful.getByLabel('Mail address').fill(address);
  await button(forgetful, 'Send me a link').click();
  const [reset] = await linksIn(2);
  await forgetful.goto(reset);
  await forgetful.getByLabel('New password').fill('a whole new password');
  await button(forgetful, 'Set my password').click();
  await forgetful.getByRole('link', { name: 'Go and sign in' }).click();
  await enter(forgetful, me.name, 'Sign in', 'a whole new password');
  await expect(forgetful.getByRole('heading', { level: 1 })).toContainText(me.name);
  expect(site.log()).not.toContain(reset.split('#')[1]);
});

test('settings make a token, book a vacation, change the password and delete the account', async ({
  site,
  visit,
}) => {
  const me = await signUp(site);
  const page = await visit('/settings', { as: me });

  await page.getByLabel('Token’s name').fill('my script');
  await button(page, 'Make').click();
  const script = site.api.as(await page.getByLabel(/Your new token/).inputValue());
  expect(await outcome(script.get('/v1/me/inbox'))).toBe('200');
  await button(page, 'Revoke').click();
  await expect.poll(() => outcome(script.get('/v1/me/inbox'))).toBe('401 unauthenticated');

  await page.getByLabel('Webhook URL').fill('http://goats.invalid/hook');
  await button(page, 'Add').click();
  await expect(page.getByLabel('Webhook URL')).toHaveAccessibleDescription(/https/);

  await page.getByLabel('Days away').fill('99');
  await button(page, 'Go on vacation').click();
  await expect(page.getByLabel('Days away')).toHaveAccessibleDescription(/30/);
  await page.getByLabel('Days away').fill('2');
  await button(page, 'Go on vacation').click();
  await expect(region(page, 'Vacation')).toContainText('You are away until');

  await region(page, 'Password').getByLabel('Your password').fill(PASSWORD);
  await page.getByLabel('New password').fill('five goats in a coat');
  await button(page, 'Change my password').click();
  await expect(region(page, 'Password')).toContainText('Changed.');

  await page.getByText('Delete my account').click();
  await page.getByLabel('Your password').last().fill('five goats in a coat');
  await button(page, 'Delete it for good').click();
  await expect(button(page, 'Sign up')).toBeVisible();
  expect(await outcome(site.api.get(`/v1/users/${me.name}/figures`))).toBe('404 not-found');
});

test('the page can be installed', async ({ visit }) => {
  const page = await visit('/');
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(
    installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito'),
  ).toEqual([]);
});

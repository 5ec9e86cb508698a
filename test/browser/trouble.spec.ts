import { ok } from '../support/api.js';
import { playTurn, playTurns, signUp } from '../support/play.js';
import { expect, test } from './fixtures.js';
import { atMyTurn, bar, button, enter, pickMove, region } from './playing.js';
import { proxyTo } from './proxy.js';

test('a move confirmed while offline lands once the network is back', async ({ site, visit }) => {
  const { table, page } = await atMyTurn(site, visit);
  await pickMove(page);
  await page.context().setOffline(true);
  await button(page, 'Confirm').click();
  for (let tries = 0; tries < 2; tries++)
    await page.waitForEvent('requestfailed', (request) => request.url().endsWith('/moves'));
  await expect(bar(page)).toContainText('Sending your move');
  await page.getByRole('link', { name: 'Rules' }).click();
  await page.goBack();
  await expect(bar(page)).toContainText('Sending your move');
  await expect(button(page, 'Take back')).toBeDisabled();
  expect((await table.read()).version).toBe(1);

  await page.context().setOffline(false);
  await expect(bar(page)).toContainText('is to move');
  expect((await table.read()).version).toBe(2);
});

test('a move whose answer is lost is sent again, and lands once', async ({ site, visit }) => {
  const { table, page } = await atMyTurn(site, visit);
  await page.route('**/moves', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await pickMove(page);
  const [retry] = await Promise.all([
    page.waitForResponse('**/moves'),
    button(page, 'Confirm').click(),
  ]);
  expect([retry.status(), (await table.read()).version]).toEqual([200, 2]);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a stale tab is told so, and catches up', async ({ site, visit }) => {
  const { table, page } = await atMyTurn(site, visit);
  await page.route('**/stream*', (route) => route.abort());
  await page.reload();
  await pickMove(page);
  await playTurns(table, 4);
  await button(page, 'Confirm').click();
  await expect(region(page, 'This table')).toContainText('Turn 5');
  await expect(bar(page).getByRole('alert')).toContainText('was not played');

  await playTurn(table);
  await page.unrouteAll();
  await expect(region(page, 'This table')).toContainText('Turn 6');
  await expect(bar(page).getByRole('alert')).toBeHidden();
});

test('an expired session returns to the same game, with the move still picked', async ({
  site,
  visit,
}) => {
  const { table, me, page } = await atMyTurn(site, visit);
  await pickMove(page);
  await ok(me.delete('/v1/tokens/current'));
  await expect(page.getByText('You were signed out')).toBeVisible();
  await enter(page, me.name, 'Sign in', 'not my password');
  await expect(page.getByRole('alert')).toContainText(/wrong/i);
  await enter(page, me.name, 'Sign in');
  await button(page, 'Confirm').click();
  await expect(bar(page)).toContainText('is to move');
  await expect(page).toHaveURL(`/games/${table.id}`);
});

test('the page works behind a proxy that puts it under a path', async ({ site, visit }) => {
  const proxy = await proxyTo(site, (request, response) => {
    if (!request.url.startsWith('/goats/')) return !response.writeHead(404).end();
    request.url = request.url.slice('/goats'.length);
  });
  const root = `${proxy.url}/goats`;

  const { name } = await signUp(site, "Zoë O'Hara");
  const page = await visit(`${root}/players/${name}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await page.getByRole('link', { name: 'Sign in' }).click();
  await enter(page, name, 'Sign in');
  await page.getByRole('link', { name: 'Goat ’n’ Goat' }).click();
  await button(page, 'Invite friends').click();
  await expect(page.getByLabel('Send them this link')).toHaveValue(new RegExp(`^${root}/games/`));
  await page.reload();
  await expect(region(page, 'At the table')).toContainText(name);
  proxy.close();
});

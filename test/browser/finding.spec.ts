import { ok, outcome } from '../support/api.js';
import { playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { expect, test } from './fixtures.js';
import { bar, button, enter, region } from './playing.js';

test('players are found by part of a name and games by date, and Back returns to the search', async ({
  site,
  visit,
}) => {
  const people = [await signUp(site, 'Marigold'), await signUp(site)];
  const table = await startGame(people, { visibility: 'public' });
  await playTurns(table, 2);
  await ok(people[1].post(`${table.path}/resign`));
  const page = await visit('/leaderboard', { as: people[1] });
  await page.getByLabel('Part of a name').fill(' RIGO ');
  await button(page, 'Find').click();
  await page.getByRole('link', { name: 'Marigold' }).last().click();
  await expect(region(page, 'Finished games')).toContainText(
    `Marigold won · ${people[1].name} resigned`,
  );
  await page.goBack();
  await expect(page.getByLabel('Part of a name')).toHaveValue('RIGO');

  await page.goto('/archive');
  await page.getByLabel('Player').fill('arigol');
  await page.getByLabel('Ended up to').fill('2001-01-01');
  await button(page, 'Find').click();
  await page.getByRole('link', { name: 'Marigold', exact: true }).click();
  await expect(page.getByText('No finished game was found.')).toBeVisible();
  await page
    .getByLabel('Ended up to')
    .fill(await page.evaluate(() => new Date().toLocaleDateString('sv')));
  await button(page, 'Find').click();
  await page.getByRole('link', { name: /Marigold won/ }).click();
  await expect(region(page, 'Result')).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Player')).toHaveValue('Marigold');
});

test('a link to a public table leads through signing in to that game', async ({ site, visit }) => {
  const table = await startGame(await signUpMany(site, 2), { visibility: 'public' });
  const page = await visit(`/games/${table.id}`);
  await page.getByRole('link', { name: 'Sign in to play' }).click();
  await enter(page, table.seats[0].name, 'Sign in');
  await expect(bar(page)).toContainText('Your turn');
});

test('a link from a mail works in a browser whose session is dead', async ({ site, visit }) => {
  const me = await signUp(site);
  await ok(me.delete('/v1/tokens/current'));
  const page = await visit('/mail/reset#no-such-link', { as: me });
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('This link was used, or is out of date');
  await expect(page.getByLabel('New password')).toBeHidden();
});

test('signing out works offline, and revokes the token afterwards', async ({ site, visit }) => {
  const me = await signUp(site);
  const page = await visit('/settings', { as: me });
  await page.context().setOffline(true);
  await button(page, 'Sign out').click();
  await expect(button(page, 'Sign up')).toBeVisible();
  expect(await outcome(me.get('/v1/me'))).toBe('200');
  await page.context().setOffline(false);
  await expect.poll(() => outcome(me.get('/v1/me'))).toBe('401 unauthenticated');
});

import { ok } from '../support/api.js';
import { playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { expect, test } from './fixtures.js';
import { bar, button, comeBack, enter, pickMove, region } from './playing.js';

/** Keeps back the answer to the request that `cause` brings, until the returned function is called. */
async function holdAnswer(page, url, cause) {
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route(url, async (route) => hold([route, await route.fetch()]), { times: 1 });
  await cause();
  const [route, response] = await held;
  return () => route.fulfill({ response });
}

test('an invited newcomer may look at another app while signing up', async ({ site, visit }) => {
  const host = await signUp(site);
  const { id, invite } = await ok(host.post('/v1/games', { players: 2 }));
  const page = await visit(`/games/${id}`);
  await expect(page.getByText('If this game is yours')).toBeVisible();
  await page.goto(`/games/${id}#${invite}`);
  await expect(button(page, 'Sign up')).toBeVisible();
  await page.getByLabel('Name').fill('Wanda');
  const release = await holdAnswer(page, `**/v1/games/${id}`, () => comeBack(page));
  await release();
  await expect(page.getByLabel('Name')).toHaveValue('Wanda');

  await enter(page, 'Wanda');
  await expect(bar(page)).toBeVisible();
  await expect(page.getByRole('main')).toBeFocused();
});

test('a slow read does not undo a move on the screen', async ({ site, visit }) => {
  const { id, path, seats } = await startGame(await signUpMany(site, 2));
  const page = await visit(`/games/${id}`, { as: seats[0] });
  await page.route('**/stream*', (route) => route.abort());
  await page.reload();
  await expect(bar(page)).toContainText('Your turn');
  const release = await holdAnswer(page, `**${path}`, () => comeBack(page));
  await pickMove(page);
  await button(page, 'Confirm').click();
  await expect(region(page, 'This table')).toContainText('Turn 2');
  await release();
  await page.waitForTimeout(200);
  expect(await region(page, 'This table').innerText()).toContain('Turn 2');
});

test('what is being typed outlives a slow send and the end of the game', async ({
  site,
  visit,
}) => {
  const { id, path, seats } = await startGame(await signUpMany(site, 2));
  const page = await visit(`/games/${id}`, { as: seats[0] });
  const message = page.getByRole('textbox', { name: 'Message' });

  await ok(seats[1].post(`${path}/chat`, { text: 'hi' }));
  await expect(page.getByRole('log')).toContainText('hi');
  await message.fill('hello');
  const release = await holdAnswer(page, /\/chat$/, () => message.press('Enter'));
  await message.pressSequentially('good game');
  await release();
  await expect(message).toHaveValue('good game');

  await page.getByText('My notes').click();
  await page.getByLabel('My notes').pressSequentially('saves blue ');
  await ok(seats[1].post(`${path}/resign`));
  await expect(region(page, 'Result')).toBeVisible();
  await expect(message).toHaveValue('good game');
  await expect(page.getByLabel('My notes')).toHaveValue(/saves blue/);
  await expect.poll(async () => (await ok(seats[0].get(`${path}/notes`))).text).toMatch(/blue/);
});

test('a replay stays when a seat cannot be shown', async ({ site, visit }) => {
  const table = await startGame(await signUpMany(site, 2));
  await playTurns(table, 2);
  await ok(table.seats[1].post(`${table.path}/resign`));
  const page = await visit(`/games/${table.id}?turn=1&seat=4`, { as: table.seats[0] });
  const view = region(page, 'Point of view');
  await expect(view.getByRole('alert')).toContainText(/seat/);
  await expect(page.getByRole('slider')).toHaveValue('1');

  await page.route('**/replay?seat=1', (route) => route.fulfill({ status: 500 }), { times: 1 });
  await page.getByLabel('Look as').selectOption('1');
  await expect(view.getByRole('alert')).toContainText('500');
  await expect(page.getByLabel('Look as')).toHaveValue('');
  await page.getByLabel('Look as').selectOption('1');
  await expect(region(page, `The hand of ${table.seats[1].name}`)).toBeVisible();
  await expect(page.getByRole('img', { name: /unknown card/ })).toBeVisible();
  await expect(view.getByRole('alert')).toBeHidden();
});

import { PASSWORD, signUpMany, startGame } from '../support/play.js';
import { expect } from './fixtures.js';

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const bar = (page) => region(page, 'This turn');

export async function enter(page, name, action = 'Sign up', password = PASSWORD) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  await button(page, action).click();
}

/** Whether it is this page's turn, once it is that or the game is over. */
export async function isToMove(page) {
  await expect(page.getByText('Your turn. Pick').or(region(page, 'Result'))).toBeVisible();
  return bar(page).isVisible();
}

/** Picks a move by doing what the page asks for. `press` is how: a click, a tap or keys. */
export async function pickMove(page, press = (target) => target.click(), card = 'first') {
  const unpicked = (name) => region(page, name).getByRole('button', { pressed: false });
  const asked = async (verb) =>
    Number(new RegExp(`${verb} (\\d) card`).exec(await bar(page).innerText())?.[1] ?? 0);
  await press(unpicked('Your hand')[card]());
  await expect(bar(page)).toContainText('Take');
  if (await unpicked('Mountains').count()) await press(unpicked('Mountains').last());
  for (let at = 0, count = await asked('Take'); at < count; at++)
    await press(region(page, 'The row').getByRole('button').nth(at));
  for (let at = 0, count = await asked('Pick'); at < count; at++)
    await press(region(page, 'Discard').getByRole('button').nth(at));
  await expect(bar(page)).toContainText('Ready to confirm');
}

export async function makeMove(page, press = (target) => target.click()) {
  await pickMove(page, press);
  await press(button(page, 'Confirm'));
  await expect(button(page, 'Confirm')).toBeHidden();
}

export async function atMyTurn(site, visit, settings = {}, device = {}) {
  const table = await startGame(await signUpMany(site, 2), settings);
  const [me, rival] = table.seats;
  const page = await visit(`/games/${table.id}`, { as: me, ...device });
  await expect(bar(page)).toContainText('Your turn');
  return { table, me, rival, page };
}

/** As when a tab is looked at again, which has the page read everything anew. */
export const comeBack = (page) =>
  page.evaluate(`document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))`);

import { readFile } from 'node:fs/promises';
import { ok } from '../support/api.js';
import { playTurns, signUpMany, startGame } from '../support/play.js';
import { expect, test } from './fixtures.js';
import { button, isToMove, makeMove, region } from './playing.js';

async function finished(site) {
  const table = await startGame(await signUpMany(site, 2));
  return { ...table, turns: (await playTurns(table)).length };
}

test('a replay steps without a request, is reviewed, and is played on from', async ({
  site,
  visit,
}) => {
  const { id, seats, turns } = await finished(site);
  const page = await visit(`/games/${id}?turn=2`, { as: seats[0] });
  const slider = page.getByRole('slider');
  await expect(slider).toHaveValue('2');
  await expect(button(page, 'Review this game')).toBeVisible();
  await expect(button(page, 'Make a link')).toBeVisible();

  await page.context().setOffline(true);
  for (const [key, turn] of [
    ['ArrowRight', 3],
    ['End', turns],
    ['ArrowLeft', turns - 1],
    ['Home', 0],
  ]) {
    await page.keyboard.press(key);
    await expect(region(page, 'Replay')).toContainText(`${turn} / ${turns}`);
  }
  await slider.fill('1');
  await expect(region(page, 'Replay')).toContainText(`${seats[0].name} played`);
  await expect(page).toHaveURL(/\?turn=1$/);
  await page.context().setOffline(false);

  const unknown = page.getByRole('img', { name: /unknown card/ });
  await expect(unknown).toBeHidden();
  await page.getByLabel('Look as').selectOption(seats[0].name);
  await expect(unknown).toHaveAccessibleName('4 unknown cards');

  await button(page, 'Review this game').click();
  await button(page, /^Turn \d+/)
    .first()
    .click({ timeout: 90_000 });
  await expect(region(page, 'Advice')).toContainText(/Turn \d+ gave up/);
  await button(page, 'Back').click();
  await expect(button(page, 'See a better move')).toBeVisible();
  await expect(page.getByRole('img', { name: /Chances of winning/ })).toBeVisible();

  await slider.fill('6');
  await page.getByText('Play on from here').click();
  await button(page, 'Play on after turn 6').click();
  await expect(page).not.toHaveURL(new RegExp(id));
  expect(await isToMove(page)).toBe(true);
  await makeMove(page);
  await expect(region(page, 'News')).toContainText('medium bot played');
  const branch = await ok(seats[0].get(`/v1${new URL(page.url()).pathname}`));
  expect([branch.branch.turns, branch.position.turn]).toEqual([6, 9]);
});

test('a game is shared, downloaded, and imported by dropping its file', async ({ site, visit }) => {
  const { id, seats, turns } = await finished(site);
  const page = await visit(`/games/${id}?turn=5`, { as: seats[0] });
  await button(page, 'Make a link').click();
  const link = await page.getByLabel('Link to this turn').inputValue();
  const stranger = await visit(link);
  await expect(stranger.getByRole('slider')).toHaveValue('5');
  const [download] = await Promise.all([
    stranger.waitForEvent('download'),
    button(stranger, 'Download').click(),
  ]);
  const record = await readFile(await download.path(), 'utf8');

  await button(page, 'Take the link back').click();
  await expect(button(page, 'Make a link')).toBeVisible();
  await stranger.reload();
  await expect(stranger.getByRole('alert')).toContainText(/link/);
  expect(site.log()).not.toContain(link.split('#')[1]);

  await page.goto('/');
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'game.json'));
      return transfer;
    }, text);
    await region(page, 'Import a game').dispatchEvent('drop', { dataTransfer });
  };
  await expect(region(page, 'Your turn')).toContainText('No game');
  await drop(record.slice(0, -9));
  await expect(region(page, 'Import a game')).toContainText('is not JSON');
  await drop(`\ufeff${record}\r\n`);
  await expect(page.getByRole('slider')).toHaveValue(String(turns));
});

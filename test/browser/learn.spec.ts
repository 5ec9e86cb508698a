import { ok } from '../support/api.js';
import { playTurn, signUp, startGame } from '../support/play.js';
import { until } from '../support/until.js';
import { expect, PHONE, test } from './fixtures.js';
import { bar, button, enter, pickMove, region } from './playing.js';

const advice = (page) => region(page, 'Advice');
const fitsItsBox = (locator) => locator.evaluate((box) => box.scrollHeight <= box.clientHeight + 1);

/** As a learner would: whatever has a star, in the order of a turn's steps. */
async function followTheStars(page, check = () => null) {
  for (const area of ['Your hand', 'Mountains', 'The row', 'Discard']) {
    const starred = region(page, area)
      .getByRole('button', { pressed: false })
      .filter({ has: page.locator('.badge-advised') });
    while ((await starred.count()) > 0) {
      if (await advice(page).isVisible()) await check();
      await starred.first().click();
    }
  }
  await button(page, 'Confirm').click();
}

async function shoot(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

test('a visitor plays the guided game offline, and keeps it by signing up', async ({ visit }) => {
  test.slow();
  const page = await visit('/', PHONE);
  await page.getByRole('link', { name: 'Learn by playing' }).click();
  await expect(advice(page)).toContainText('Lesson 1 of 4');
  await until(() =>
    page.evaluate(async () =>
      (await (await caches.open('shell')).keys()).some(({ url }) => url.includes('bots.worker')),
    ),
  );
  await page.context().setOffline(true);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));

  await pickMove(page, undefined, 'last');
  await expect(advice(page)).toContainText('pick only what has a ★');
  await expect(button(page, 'Confirm')).toBeDisabled();
  await button(page, 'Take back').click();
  for (const lesson of [1, 2, 3, 4]) {
    await expect(advice(page)).toContainText(`Lesson ${lesson} of 4`);
    await shoot(page, `lesson-${lesson}`);
    if (lesson === 3) {
      await region(page, 'Your hand').getByRole('button', { name: 'red 1' }).click();
      await expect(bar(page)).toContainText('This loses 3 red goats');
    }
    await followTheStars(page, async () => expect(await fitsItsBox(advice(page))).toBe(true));
  }
  await expect(advice(page)).toContainText('Now it is your game');
  await shoot(page, 'free');
  expect(requests).toEqual([]);

  await page.reload();
  const result = region(page, 'Result');
  for (let turn = 0; ; turn++) {
    await button(page, 'Hint').or(result).waitFor();
    if (await result.isVisible()) break;
    await button(page, 'Hint').click();
    await expect(advice(page).getByRole('img', { name: 'advised' })).toBeVisible();
    if (turn === 1) await shoot(page, 'hint');
    await followTheStars(page);
  }
  await expect(result).toContainText('You win!');
  await shoot(page, 'won');

  await page.context().setOffline(false);
  await page.getByRole('link', { name: 'Sign up to keep this game' }).click();
  await enter(page, 'Learner');
  await button(page, 'Keep this game').click();
  await expect(page).toHaveURL(/\/games\//);
  await expect(region(page, 'Result')).toContainText('Learner wins');
});

test('practice has any bots and an undo, and no other page loads the bots', async ({
  site,
  visit,
}) => {
  const ada = await signUp(site);
  const { id } = await startGame([ada], { players: 2, bots: ['easy'] });
  const page = await visit(`/games/${id}`, { as: ada, ...PHONE });
  await expect(bar(page)).toBeVisible();
  await expect(button(page, 'Hint')).toBeHidden();
  expect(page.workers()).toEqual([]);

  await page.goto('/practice');
  await page.getByLabel('Seat 2').selectOption('Hard bot');
  await page.getByLabel('Seat 4').selectOption('Medium bot');
  await button(page, 'Deal').click();
  const hand = await region(page, 'Your hand').ariaSnapshot();
  await pickMove(page);
  await button(page, 'Confirm').click();
  await expect(advice(page)).toContainText(/hard bot played.*medium bot played/);
  await button(page, 'Undo').click();
  await button(page, 'Take back').click();
  await expect(region(page, 'Your hand')).toMatchAriaSnapshot(hand);
});

test('a mistake opens before its move on a phone, and is tried again', async ({ site, visit }) => {
  test.slow();
  const ada = await signUp(site);
  const table = await startGame([ada], { players: 2, bots: ['easy'] });
  const isMyTurn = ({ you, position }) => position.toMove === you;
  for (let turn = 0; turn < 6; turn++) {
    await until(async () => isMyTurn(await table.read()));
    await playTurn(table);
  }
  await ok(ada.post(`${table.path}/resign`));
  await ok(ada.post(`${table.path}/review`));
  const review = await until(async () => {
    const each = await ok(ada.get(`${table.path}/review`));
    return each.done && each;
  }, 90);
  const [turn] = review.decisiveTurns[(await table.read()).you];
  const { reason } = review.moves.find((move) => move.turn === turn);

  const page = await visit(`/games/${table.id}`, { as: ada, ...PHONE });
  await button(page, new RegExp(`^Turn ${turn} `)).click();
  await expect(advice(page)).toContainText(reason);
  await shoot(page, 'mistake');
  await expect(advice(page)).toBeInViewport({ ratio: 1 });
  await expect(
    region(page, 'Your hand').getByRole('img', { name: 'chosen in the game' }).first(),
  ).toBeVisible();

  await button(page, 'Try again').click();
  await expect(page.locator('.badge-advised')).toHaveCount(0);
  await pickMove(page);
  await button(page, 'Confirm').click();
  await expect(advice(page)).toContainText(
    /That move gave up|That is a good move|That is the move/,
  );
  await shoot(page, 'retried');

  await button(page, 'Play on from here').click();
  await expect(page).not.toHaveURL(new RegExp(table.id));
  await expect(bar(page)).toContainText('Your turn');
  await expect(page.getByRole('region', { name: /easy bot/ })).toBeVisible();

  await page.goto(`/players/${ada.id}`);
  await expect(region(page, 'Reviewed games')).toContainText(/\d+ mistakes? in the game of/);
});

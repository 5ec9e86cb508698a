import { ok } from '../support/api.js';
import { moveFrom, nextMove, playTurn, playTurns, signUp, startGame } from '../support/play.js';
import { expect, PHONE, test } from './fixtures.js';
import { bar, button, pickMove, region } from './playing.js';

const NAMES = [
  'Clover the Magnificent Goatherd',
  'عنزة الجبل العالي',
  'W'.repeat(30),
  '山田やぎ太郎',
  `Z${'\u0301'.repeat(25)}`,
];

let tables = 0;

async function tableOf(site, size, settings = {}) {
  const mark = ++tables % 10;
  return startGame(
    await Promise.all(NAMES.slice(0, size).map((name) => signUp(site, name + mark))),
    settings,
  );
}

/** The parts that are not wholly on the screen, or have something else on top of a corner. */
async function hidden(parts) {
  const isSeen = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const corners = [left + 6, right - 6].flatMap((x) => [top + 6, bottom - 6].map((y) => [x, y]));
    return (
      bottom <= innerHeight &&
      corners.every(([x, y]) => part.contains(document.elementFromPoint(x, y)))
    );
  };
  const seen = await Promise.all(parts.map((part) => part.evaluate(isSeen)));
  return parts.filter((_, at) => !seen[at]).map(String);
}

const partsOf = (page, size) => [
  ...['Your hand', 'The row', 'Mountains'].map((name) => region(page, name)),
  ...Array.from({ length: size }, (_, at) => page.getByRole('region', { name: `Seat ${at + 1}:` })),
];

for (const size of [2, 3, 4, 5]) {
  test(`a turn of ${size} players, and its replay, fit one screen of a phone`, async ({
    site,
    visit,
  }, info) => {
    const table = await tableOf(site, size);
    // Each plays one card of their highest number, so that hands grow until someone must discard.
    let turn = await nextMove(table);
    while (!turn.options.some(({ discardCount }) => discardCount > 1)) {
      const single = turn.options.findLast(({ play }) => play.length === 1);
      await ok(turn.mover.post(`${table.path}/moves`, moveFrom(turn.game, single)));
      turn = await nextMove(table);
    }
    const rival = table.seats.find((each) => each !== turn.mover);
    await ok(rival.put('/v1/me/vacation', { days: 14 }));
    await ok(rival.post(`${table.path}/chat`, { text: 'Back soon' }));
    const page = await visit(`/games/${table.id}`, {
      ...PHONE,
      as: turn.mover,
      colorScheme: size % 2 ? 'dark' : 'light',
    });
    const shoot = (name) =>
      process.env.SCREENSHOTS && page.screenshot({ path: info.outputPath(`${name}.png`) });
    await expect(button(page, '1 new message')).toBeVisible();
    await shoot('start');
    const remark = page.getByText(/^away to \w+ \d+$/);
    expect(await hidden([...partsOf(page, size), bar(page), remark])).toEqual([]);

    const hand = await region(page, 'Your hand').boundingBox();
    await pickMove(page, (target) => target.tap(), 'last');
    await shoot('picked');
    const toConfirm = [
      region(page, 'Discard'),
      button(page, 'Confirm'),
      bar(page).getByRole('status'),
    ];
    expect(await hidden([...partsOf(page, size), ...toConfirm])).toEqual([]);
    expect(await region(page, 'Your hand').boundingBox()).toEqual(hand);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await playTurns(table);
    await page.goto(`/games/${table.id}?turn=12`);
    await expect(button(page, 'Rematch')).toBeVisible();
    await shoot('replay');
    expect(
      await hidden([...partsOf(page, size), region(page, 'Replay'), button(page, 'Rematch')]),
    ).toEqual([]);
  });
}

test('moves, messages and a resignation move nothing on the table', async ({ site, visit }) => {
  const table = await tableOf(site, 5);
  await playTurns(table, 5);
  const page = await visit(`/games/${table.id}`, { ...PHONE, as: table.seats[4] });
  await expect(bar(page)).toContainText('is to move');
  const parts = [...partsOf(page, 5), bar(page), page.getByLabel('Message', { exact: true })];
  const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
  const before = await boxes();
  await ok(table.seats[1].post(`${table.path}/chat`, { text: 'baa '.repeat(200) }));
  await playTurns(table, 3);
  await ok(table.seats[0].post(`${table.path}/resign`));
  await playTurn(table);
  await expect(bar(page)).toContainText('Your turn');
  await expect(page.getByRole('log')).toContainText('baa');
  expect(await hidden([page.getByText('resigned', { exact: true })])).toEqual([]);
  expect(await boxes()).toEqual(before);
});

test('with text at twice the size, nothing is cut and nothing scrolls sideways', async ({
  site,
  visit,
}, info) => {
  const table = await tableOf(site, 5, { visibility: 'public', rated: true });
  const over = await startGame(table.seats.slice(0, 2), { visibility: 'public', rated: true });
  await playTurns(over);
  await ok(table.seats[1].put('/v1/me/vacation', { days: 14 }));
  const page = await visit('/rules', { ...PHONE, as: table.seats[0] });

  const paths = [
    `/games/${table.id}`,
    `/games/${over.id}`,
    '/',
    '/leaderboard',
    '/settings',
    `/players/${table.seats[0].id}`,
  ];
  for (const [at, path] of paths.entries()) {
    await page.goto(path);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
    await expect(page.getByText('Loading…')).toHaveCount(0);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: info.outputPath(`${at}.png`), fullPage: true });
    const damage = await page.evaluate(() => ({
      text: getComputedStyle(document.body).fontSize,
      width: document.documentElement.scrollWidth,
      cut: [...document.querySelectorAll('.remark, th, .score')]
        .filter(
          (part) =>
            part.scrollWidth > part.clientWidth + 1 ||
            (part.getBoundingClientRect().right > 390 && !part.closest('.sheet')),
        )
        .map((part) => part.textContent),
    }));
    expect.soft(damage, path).toEqual({ text: '32px', width: 390, cut: [] });
  }
});

import { ok } from '../support/api.js';
import { PASSWORD, playTurn, playTurns, signUp, signUpMany, startGame } from '../support/play.js';
import { expect, PHONE, test } from './fixtures.js';
import { atMyTurn, bar, button, comeBack, isToMove, makeMove, region } from './playing.js';
import { proxyTo } from './proxy.js';

const refuse = (route) => route.fulfill({ status: 500 });

test('notes from two devices are both kept, also after a failed save and a reload', async ({
  site,
  visit,
}) => {
  const { table, me, page } = await atMyTurn(site, visit);
  const notes = `${table.path}/notes`;
  await page.getByText('My notes').click();
  await expect(page.getByLabel('My notes')).toBeVisible();
  await ok(me.put(notes, { text: 'from the phone' }));
  await page.getByLabel('My notes').fill('from the desk');
  await expect(page.getByText('along with what you wrote on another device')).toBeVisible();
  expect((await ok(me.get(notes))).text).toBe('from the desk\nfrom the phone');

  await page.route('**/notes', refuse);
  await page.getByLabel('My notes').fill('unsaved');
  await expect(page.getByRole('alert')).toContainText('500');
  await ok(me.put(notes, { text: 'from the desk\nnewer' }));
  await page.unrouteAll();
  await page.reload();
  await expect.poll(async () => (await ok(me.get(notes))).text).toBe('unsaved\nnewer');
});

test('a double click makes one game, one branch and one token', async ({ site, visit }) => {
  const table = await startGame(await signUpMany(site, 2));
  await playTurns(table);
  const [me] = table.seats;
  const page = await visit('/', { as: me });
  await button(page, 'Play a bot').dblclick({ delay: 60 });
  await expect(bar(page)).toBeVisible();
  await page.goto(`/games/${table.id}?turn=4`);
  await page.getByText('Play on from here').click();
  await button(page, 'Play on after turn 4').dblclick();
  await expect(bar(page)).toBeVisible();
  await page.getByText('Every move').click();
  await expect(
    page
      .getByRole('listitem')
      .filter({ hasText: `${table.seats[1].name} played` })
      .last(),
  ).toBeVisible();
  await expect(page.getByRole('link', { name: 'See the original' })).toBeVisible();
  await page.goto('/settings');
  await page.getByLabel('Token’s name').fill('script');
  await button(page, 'Make').dblclick();
  await expect(page.getByLabel(/Your new token/)).toBeVisible();
  expect((await ok(me.get('/v1/games?seated=true'))).items).toHaveLength(3);
  expect((await ok(me.get('/v1/me/tokens'))).items).toHaveLength(2);
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
});

test('a page that is cut off says so, and catches up', async ({ site, visit }) => {
  const table = await startGame(await signUpMany(site, 2));
  const proxy = await proxyTo(site);
  const page = await visit(`/games/${table.id}`, { as: table.seats[1], baseURL: proxy.url });
  await expect(bar(page)).toContainText('is to move');
  proxy.meddle = (request) => !request.socket.destroy();
  proxy.cut();
  await playTurn(table);
  await expect(bar(page)).toContainText('Reconnecting');
  await expect(bar(page)).not.toContainText('is to move');
  proxy.meddle = undefined;
  await expect(bar(page)).toContainText('Your turn');
  await expect(page.getByText('Reconnecting')).toHaveCount(0);
  proxy.close();
});

test('a read that fails shows the error and a retry', async ({ site, visit }) => {
  const people = await signUpMany(site, 2);
  const table = await startGame(people);
  await playTurns(table);
  for (let count = 0; count < 6; count++) await startGame(people, { visibility: 'public' });
  const retry = async (page, panel, url, cause, then) => {
    await page.route(url, refuse);
    await cause();
    await expect(region(page, panel).getByRole('alert')).toContainText('500');
    await expect(region(page, panel)).not.toContainText('No public game');
    await page.unrouteAll();
    await region(page, panel).getByRole('button', { name: 'Try again' }).click();
    await expect(then).toBeVisible();
  };
  const page = await visit('/rules', { as: people[0] });
  const open = () => page.goto(`/games/${table.id}`);
  await retry(page, 'Review', '**/review', open, button(page, 'Review this game'));
  await retry(page, 'Share', '**/share', open, button(page, 'Make a link'));
  const guest = await visit('/rules');
  await retry(guest, 'Watch', '**/v1/games?*', () => guest.goto('/'), button(guest, 'Show more'));
  await retry(
    guest,
    'Watch',
    /cursor=/,
    () => button(guest, 'Show more').click(),
    region(guest, 'Watch').getByRole('listitem').nth(5),
  );
});

test("the time left is the server's, on a device whose clock is slow", async ({ site, visit }) => {
  const { page } = await atMyTurn(site, visit, { turnSeconds: 60, visibility: 'public' });
  await page.clock.setSystemTime(Date.now() - 5 * 60_000);
  await page.reload();
  await expect(bar(page).getByRole('time')).toHaveText(/^([1-5]\d|60) seconds left$/);
  await expect(bar(page)).toContainText('If your time runs out, the game is called off.');
});

test('a rename elsewhere and a deleted account show, and Profile stays mine', async ({
  site,
  visit,
}) => {
  const { table, me, rival, page } = await atMyTurn(site, visit);
  await playTurns(table, 2);
  await ok(rival.post(`${table.path}/chat`, { text: 'my last words' }));
  await expect(page.getByRole('log')).toContainText('my last words');
  await ok(me.patch('/v1/me', { name: 'Renamed' }));
  await signUp(site, me.name);
  await ok(rival.delete('/v1/me', { password: PASSWORD }));
  await expect(region(page, 'Result')).toContainText('A former player');
  await expect(page.getByText('my last words')).toBeHidden();
  await page.getByRole('link', { name: 'Profile' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Renamed');
  await page.getByRole('link', { name: 'Goat ’n’ Goat' }).click();
  await comeBack(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hello, Renamed');
});

test('a translated page follows the game', async ({ site, visit }) => {
  const { table, rival, page } = await atMyTurn(site, visit);
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode())
        if (!walker.currentNode.parentElement.closest('svg, font')) texts.push(walker.currentNode);
      for (const text of texts.filter(({ data }) => data.trim()))
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    });
  await translate();
  await makeMove(page, (target) => target.click().then(translate));
  await expect(bar(page).getByRole('status')).toHaveText(`${rival.name} is to move.`);
  await translate();
  const { game } = await playTurn(table);
  expect(await isToMove(page)).toBe(true);
  await expect(region(page, 'The row')).toContainText(
    `${game.position.deckCount} cards in the deck`,
  );
  await expect(region(page, 'This table')).toContainText('Turn 3 ·');
});

test('unread chat is marked until it has been seen, on every device', async ({ site, visit }) => {
  const { table, me, rival, page } = await atMyTurn(site, visit, {}, PHONE);
  const home = await visit('/', { as: me });
  for (let count = 0; count < 12; count++)
    await ok(rival.post(`${table.path}/chat`, { text: `line ${count}` }));
  await expect(region(home, 'New messages')).toContainText('12 new messages');
  await expect(home).toHaveTitle(/12 new messages/);
  await button(page, '12 new messages').tap();
  await expect(page).not.toHaveTitle(/new message/);
  await comeBack(home);
  await expect(region(home, 'New messages')).toBeHidden();

  await page.getByRole('log').evaluate(
    (log) =>
      new Promise((done) => {
        log.scrollTo(0, 0);
        setTimeout(done, 100);
      }),
  );
  await ok(rival.post(`${table.path}/chat`, { text: 'one more' }));
  await expect(page.getByRole('log')).toContainText('one more');
  await expect(page).toHaveTitle(/1 new message/);
  expect(await page.getByRole('log').evaluate((log) => log.scrollTop)).toBe(0);
});

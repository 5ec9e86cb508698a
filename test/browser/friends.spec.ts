import { ok } from '../support/api.js';
import { playTurn, signUpMany, startGame } from '../support/play.js';
import { expect, PHONE, test } from './fixtures.js';
import { atMyTurn, bar, button, enter, isToMove, makeMove, pickMove, region } from './playing.js';

test('two people meet by a link and finish a game, one of them on a phone', async ({
  site,
  visit,
}) => {
  const ada = await visit('/');
  await enter(ada, 'ada');
  await button(ada, 'Invite friends').click();
  const link = await ada.getByLabel('Send them this link').inputValue();
  await expect(region(ada, 'Notices')).toContainText('Nothing tells you');

  const bo = await visit(link, PHONE);
  await enter(bo, 'ADA');
  await expect(bo.getByLabel('Name')).toHaveAccessibleDescription(/taken/);
  await expect(bo.getByLabel('Name')).toHaveValue('ADA');
  await enter(bo, 'bo');
  await expect(region(bo, 'Your hand')).toBeVisible();
  expect(bo.url()).toBe(link.split('#')[0]);

  const markup = '<img src=x onerror=alert(1)> & <b>hi</b>';
  await bo.getByLabel('Message', { exact: true }).fill(markup);
  await button(bo, 'Send').tap();
  await expect(ada.getByRole('log')).toContainText(`bo ${markup}`);

  await expect(bar(ada)).toContainText(/Your turn|bo is to move/);
  const order = (await bar(ada).innerText()).includes('Your turn') ? [ada, bo] : [bo, ada];
  await expect(order[0]).toHaveTitle(/^\(1\) /);
  let turns = 0;
  for (let page = order[0]; await isToMove(page); page = order[++turns % 2]) {
    await makeMove(page, (target) => (page === bo ? target.tap() : target.click()));
  }
  expect(turns).toBeGreaterThan(15);
  await expect(region(ada, 'Result').getByRole('list')).toHaveText(
    await region(bo, 'Result').getByRole('list').textContent(),
  );

  await button(ada, 'Rematch').click();
  await button(bo, 'Join the rematch').tap();
  await expect(bar(ada)).toBeVisible();
  expect(site.log()).not.toContain(link.split('#')[1]);
});

test('a move shows its cost first, can be taken back, and leads on to the next game', async ({
  site,
  visit,
}) => {
  const people = await signUpMany(site, 2);
  const [table, other] = [await startGame(people), await startGame(people)];
  const [me] = table.seats;
  if (other.seats[0] !== me) await playTurn(other);
  const page = await visit('/', { as: me });
  await expect(page).toHaveTitle(/^\(2\) /);
  await region(page, 'Your turn').getByRole('link').first().click();

  await pickMove(page);
  await button(page, 'Take back').click();
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
  await pickMove(page);
  await expect(bar(page)).toContainText('No penalty.');
  await expect(page.getByRole('img', { name: /flock: 1 goat, .* after this move/ })).toBeVisible();
  await button(page, 'Confirm').click();

  await page.getByRole('link', { name: 'Next game (1)' }).click();
  await expect(page).toHaveURL(`/games/${other.id}`);
});

test('a spectator follows a public game live, and sees no hand', async ({ site, visit }) => {
  const table = await startGame(await signUpMany(site, 2), { visibility: 'public' });
  const page = await visit(`/games/${table.id}`);
  await expect(page.getByRole('img', { name: '3 unknown cards' })).toBeVisible();
  const { mover } = await playTurn(table);
  await expect(region(page, 'News')).toContainText(`${mover.name} played`);
  await expect(region(page, 'Your hand')).toBeHidden();
});

test("an invitation's notice leads to a private table's seat", async ({ site, visit }) => {
  const [host, guest] = await signUpMany(site, 2);
  const { id } = await ok(host.post('/v1/games', { players: 2 }));
  await ok(host.post(`/v1/games/${id}/invitations`, { name: guest.name }));
  const page = await visit(`/games/${id}`);
  await enter(page, guest.name, 'Sign in');
  await button(page, 'Take a seat').click();
  await expect(region(page, 'Your hand')).toBeVisible();
});

test('the bar names what a move loses and claims, and that it ends the game', async ({
  site,
  visit,
}) => {
  const { table, page } = await atMyTurn(site, visit);
  await page.route(`**${table.path}`, async (route) => {
    const game = await (await route.fetch()).json();
    Object.assign(game.position.seats[0], {
      hand: ['R1'],
      flocks: { red: [2, 2, 3, 4], blue: [1, 1, 1, 1], green: [] },
    });
    await route.fulfill({ json: { ...game, position: { ...game.position, deckCount: 1 } } });
  });
  await page.reload();
  await expect(region(page, 'The row')).toContainText('1 card in the deck, then the game ends');
  await button(page, 'red 1').first().click();
  await expect(bar(page)).toContainText(
    /This loses 4 red goats.*You could claim the blue 3.*This ends the game/,
  );
  await expect(button(page, 'Claim the blue 3')).toHaveAccessibleDescription(
    'It takes 4 blue goats.',
  );
  await button(page, 'Claim the blue 3').click();
  await expect(bar(page)).toContainText(/This claims the blue 3.*Score −1/);
  await expect(page.getByRole('img', { name: 'no blue flock, after this move' })).toBeVisible();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('the next game stays on offer while a bot answers at once', async ({ site, visit }) => {
  const { me, page } = await atMyTurn(site, visit);
  const { id } = await ok(me.post('/v1/games', { players: 2, bots: ['easy'] }));
  await page.goto(`/games/${id}`);
  await isToMove(page);
  await makeMove(page);
  await isToMove(page);
  await expect(page.getByRole('link', { name: 'Next game (1)' })).toBeVisible();
});

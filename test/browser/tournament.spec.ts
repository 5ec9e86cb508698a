import { readFile } from 'node:fs/promises';
import { ok } from '../support/api.js';
import { playTurns, signUpMany } from '../support/play.js';
import { decide, tableOf } from '../tournaments/support.js';
import { expect, PHONE, test } from './fixtures.js';
import { button, enter, region } from './playing.js';

test('an organiser runs a league of 24 from a phone, with a dropout, a closed round and a final', async ({
  site,
  visit,
}, info) => {
  const [organiser, ...others] = await signUpMany(site, 24);
  const page = await visit('/', { ...PHONE, as: organiser });
  const shoot = (name, of = page) =>
    process.env.SCREENSHOTS &&
    of.screenshot({ path: info.outputPath(`${name}.png`), fullPage: true });
  await page.getByRole('link', { name: 'Find or organise a tournament' }).click();
  await page.getByRole('link', { name: 'Organise a tournament' }).click();
  await page.getByLabel('Name').fill('Winter <b>league</b>');
  await page.getByLabel('Description').fill('Five games each.\nBiscuits for the winner.');
  await page.getByLabel('End with a final').check();
  await shoot('new');
  await button(page, 'Open it for entries').click();
  await expect(page.getByRole('main')).toContainText(/5 games each at tables of 4.*about 252 days/);
  const link = await page.getByLabel('Link for entrants').inputValue();
  const [, id, invite] = /tournaments\/(.*)#(.*)/.exec(link);
  const path = `/v1/tournaments/${id}`;

  const newcomer = await visit(link, PHONE);
  await expect(newcomer.getByRole('heading', { level: 1 })).toHaveText('Winter <b>league</b>');
  await shoot('invited', newcomer);
  await enter(newcomer, 'Dropout');
  await button(newcomer, 'Enter').click();
  await expect(newcomer.getByText('You have entered.')).toBeVisible();
  for (const person of others) await ok(person.post(`${path}/join`, { invite }));
  await newcomer.getByLabel('Message', { exact: true }).fill('Good luck, all');
  await button(newcomer, 'Send').click();
  await expect(newcomer.getByRole('log')).toContainText('Good luck, all');
  await page.reload();
  await expect(page.getByRole('log')).toContainText('Good luck, all');
  await shoot('open');
  await button(page, 'Start now').click();
  await expect(region(page, 'Standings').getByRole('link', { name: /^on: round/ })).toHaveCount(
    120,
  );
  expect(page.questions).toEqual([expect.stringContaining('24 entrants')]);
  await button(page, 'Add time').click();
  await expect(region(page, 'Organise')).toContainText('has more time');

  await newcomer.reload();
  await newcomer.getByText('Withdraw', { exact: true }).click();
  await button(newcomer, 'Withdraw for good').click();
  await expect(newcomer.getByText('You have withdrawn')).toBeVisible();
  await button(page, 'Close round 1').click();
  await expect(page.getByRole('main')).toContainText('a bot finishes the games of round 1');
  await region(page, 'Standings')
    .getByRole('link', { name: /^on: round 2/ })
    .first()
    .click();
  await expect(region(page, 'The row')).toBeVisible();
  await expect(region(page, 'Your hand')).toBeHidden();
  await page.getByRole('link', { name: 'See the standings' }).click();
  await expect(region(page, 'Games').getByRole('listitem')).toHaveCount(6);
  await shoot('playing');

  const games = async (search = '') => (await ok(organiser.get(`${path}/games${search}`))).items;
  await decide(await games(), others);
  await expect.poll(() => games('?round=6')).toHaveLength(1);
  await decide(await games('?round=6'), others);
  await expect.poll(async () => (await ok(organiser.get(path))).status).toBe('finished');
  await page.reload();
  const rows = region(page, 'Standings').getByRole('row');
  await expect(rows.nth(1)).toContainText(new RegExp(`1\\. ${others[0].name}.*1st`));
  await expect(rows.filter({ hasText: 'Dropout' })).toContainText('Dropout out');
  await shoot('finished');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download for a spreadsheet').click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/^\ufeffRank,Player/);
  await page.goto('/');
  await expect(region(page, 'Your tournaments')).toContainText('Finished on');
});

test('a round is paired by hand from pasted names', async ({ site, visit }) => {
  const [organiser, ...people] = await signUpMany(site, 5);
  const { id } = await ok(
    organiser.post('/v1/tournaments', {
      name: 'Cup',
      format: 'manual',
      tableSize: 2,
      rounds: 2,
      visibility: 'public',
    }),
  );
  for (const person of people) await ok(person.post(`/v1/tournaments/${id}/join`));
  const [a, b, c, d] = people.map(({ name }) => name);
  const page = await visit(`/tournaments/${id}`, { as: organiser });
  await button(page, 'Start now').click();
  await page.getByLabel('One table a line').fill(`${a}, ${b}\n${c}\t${a}`);
  await button(page, 'Deal round 1').click();
  await expect(page.getByRole('alert')).toHaveText(`The tables name ${a} twice.`);
  await page.getByLabel('One table a line').fill(`${a}, ${b}\r\n\n ${c}\t${d}\n`);
  await button(page, 'Deal round 1').click();
  await expect(region(page, 'Games').getByRole('listitem')).toHaveCount(2);
});

test('two people meet in a rated game from a profile, which then shows the rating and their results', async ({
  site,
  visit,
}) => {
  const people = await signUpMany(site, 2);
  const page = await visit(`/players/${people[1].id}`, { as: people[0] });
  await page.getByText(`Challenge ${people[1].name}`).click();
  await button(page, 'Send the challenge').click();
  await expect(region(page, 'At the table')).toContainText('Kept for a guest');
  const game = await ok(people[1].post(`/v1${new URL(page.url()).pathname}/join`));
  await playTurns(tableOf(game, people), 20);
  await ok(people[1].post(`/v1/games/${game.id}/resign`));
  await expect
    .poll(async () => (await ok(people[0].get(`/v1/users/${people[0].id}/rating`))).games)
    .toBe(1);
  await page.getByRole('link', { name: 'Profile' }).click();
  await expect(
    region(page, 'Rated 1579?').getByRole('img', { name: 'Rating, game by game' }),
  ).toBeVisible();
  await expect(region(page, 'Head to head').getByRole('row').last()).toHaveText(
    `${people[1].name}100`,
  );
});

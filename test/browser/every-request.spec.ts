import { setTimeout as sleep } from 'node:timers/promises';
import { ok } from '../support/api.js';
import { PASSWORD, signUp } from '../support/play.js';
import { expect, test } from './fixtures.js';
import { bar, button, pickMove, region } from './playing.js';

/** Longer than the page retries by itself, so that it has to tell the player. */
const TROUBLE_MS = 4500;

const FAULTS = {
  cut: (route) => route.abort(),
  delayed: (route) => sleep(2000).then(() => route.continue()),
  // A stream's answer has no end to wait for.
  lost: async (route) => {
    if (!route.request().url().includes('stream')) await route.fetch();
    await route.abort();
  },
};

const nameOf = (request) =>
  `${request.method()} ${new URL(request.url()).pathname.replace(/[\da-f-]{36}/, '{id}')}`;

let guests = 0;

/** A newcomer follows an invite link, moves, talks, takes notes and plays a bot, pressing again after each error. */
async function journey(site, visit, meddle) {
  const host = await signUp(site);
  const { id, invite } = await ok(host.post('/v1/games', { players: 2 }));
  const path = `/v1/games/${id}`;
  const page = await visit('about:blank', { serviceWorkers: 'block' });
  await page.route('**/v1/**', (route) => meddle(route).catch(() => null));
  await page.goto(`/games/${id}#${invite}`);
  const persist = (goal, ...buttons) =>
    expect(async () => {
      if (await goal.isVisible()) return;
      for (const name of ['Try again', ...buttons])
        await button(page, name).evaluateAll(([first]) => first?.click());
      await goal.waitFor({ timeout: 1000 });
    }).toPass({ timeout: 60_000, intervals: [0] });

  await persist(page.getByLabel('Name'));
  const name = `guest${++guests}`;
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await persist(region(page, 'Your hand'), 'Sign up', 'Take a seat');
  const game = await ok(host.get(path));
  if (game.you === 0) {
    const [play] = game.position.seats[0].hand;
    await ok(
      host.post(`${path}/moves`, {
        turn: 1,
        play: [play],
        take: game.position.row.slice(0, Number(play[1])),
      }),
    );
  }
  await persist(bar(page).getByText('Your turn'));
  await pickMove(page);
  await button(page, 'Confirm').click();
  await persist(bar(page).getByText('is to move'));
  expect((await ok(host.get(path))).position.toMove).toBe(game.you);

  await page.getByLabel('Message', { exact: true }).fill('hello');
  await persist(page.getByRole('log').getByText('hello'), 'Send');
  await page.getByText('My notes').click();
  await persist(page.getByLabel('My notes'));
  await page.getByLabel('My notes').fill('keeps reds');
  await persist(page.getByText('Saved.'));
  const me = site.api.as(
    (await ok(site.api.post('/v1/tokens', { name, password: PASSWORD }))).token,
  );
  expect((await ok(me.get(`${path}/notes`))).text).toBe('keeps reds');

  await page.getByRole('link', { name: 'Goat ’n’ Goat' }).click();
  await persist(region(page, 'Your other games').getByText(`With ${host.name}`));
  await persist(region(page, 'Your hand'), 'Play a bot');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.context().close();
  expect((await ok(me.get(`${path}/chat`))).items).toHaveLength(1);
  expect((await ok(me.get('/v1/games?seated=true'))).items).toHaveLength(2);
}

test('with each request cut, delayed or unanswered in turn, everything is done, and done once', async ({
  site,
  visit,
}) => {
  test.setTimeout(480_000);
  const names = new Set();
  await journey(site, visit, (route) => names.add(nameOf(route.request())) && route.continue());
  // The offer of notices and the announcement read these, and show nothing without them.
  const requests = [...names].filter(
    (name) => !/channels|subscriptions|webhooks|address|site/.test(name),
  );
  expect(requests.length).toBeGreaterThan(12);
  for (const name of requests) {
    const trials = Object.entries(FAULTS).map(([kind, fault]) => {
      // To the page, a read whose answer is lost is a read that was cut.
      if (kind === 'lost' && name.startsWith('GET')) return null;
      let until;
      return test.step(`${name} ${kind}`, () =>
        journey(site, visit, (route) => {
          if (nameOf(route.request()) !== name) return route.continue();
          until ??= Date.now() + TROUBLE_MS;
          return Date.now() < until ? fault(route) : route.continue();
        }));
    });
    await Promise.all(trials);
  }
});

import { AxeBuilder } from '@axe-core/playwright';
import { chooseMove } from '../../src/bots/index.js';
import { PAGES } from '../../src/platform/web/paths.js';
import { ok } from '../support/api.js';
import { nextMove, PASSWORD, playTurns, signUp, startGame } from '../support/play.js';
import { DESKTOP, expect, PHONE, test } from './fixtures.js';
import { pickMove, region } from './playing.js';

/** Every page with something on it: [name, path, who looks]. */
async function tour(site) {
  const names = ['Juniper', 'Billy', 'Clover the Magnificent Goatherd', '山田', 'Nanny'];
  const people = await Promise.all(names.map((name) => signUp(site, name)));
  const five = await startGame(people);
  for (let turn = 0; turn < 18; turn++) {
    const { mover, game, options } = await nextMove(five);
    const move = chooseMove('easy', { position: game.position, options }, 0);
    await ok(mover.post(`${five.path}/moves`, { ...move, turn: turn + 1 }));
  }
  const { mover: me } = await nextMove(five);
  const others = people.filter((each) => each !== me);
  await ok(others[0].post(`${five.path}/chat`, { text: 'That blue 5 was mine!' }));
  const rated = { visibility: 'public', rated: true };
  const over = await startGame([me, others[0]], rated);
  await playTurns(over);
  await ok(me.post(`${over.path}/review`));
  const { url: shared } = await ok(me.put(`${over.path}/share`));
  const watched = await startGame(others.slice(0, 3), rated);
  await playTurns(watched, 7);
  const lobby = await ok(me.post('/v1/games', { players: 4, bots: ['hard'] }));
  const theirs = await ok(others[1].post('/v1/games', { players: 3, visibility: 'public' }));
  await ok(others[1].post(`/v1/games/${theirs.id}/invitations`, { name: me.name }));
  await site.command('promote', me.name);
  await ok(others[0].post('/v1/reports', { user: others[1].id, reason: 'Too slow' }));
  const { url: joining } = await ok(me.post('/v1/admin/invitations', { uses: 5 }));
  const { url: rescue } = await ok(
    me.post(`/v1/admin/users/${others[0].id}/password-link`, { password: PASSWORD }),
  );
  const cup = await ok(
    me.post('/v1/tournaments', {
      name: 'The cup',
      format: 'league',
      tableSize: 2,
      rounds: 5,
      visibility: 'public',
    }),
  );
  for (const person of people) await ok(person.post(`/v1/tournaments/${cup.id}/join`));
  await ok(me.post(`/v1/tournaments/${cup.id}/start`));
  await expect
    .poll(async () => (await ok(me.get(`${over.path}/review`))).done, { timeout: 60_000 })
    .toBe(true);
  return [
    ['welcome', PAGES.home],
    ['signIn', PAGES.signIn],
    ['forgot', PAGES.forgot],
    ['verify', `${PAGES.verify}#token`],
    ['reset', `${PAGES.reset}#token`],
    ['unsubscribe', PAGES.unsubscribe],
    ['rules', PAGES.rules],
    ['learn', PAGES.learn],
    ['practice', PAGES.practice],
    ['strategy', PAGES.strategy],
    ['hidden game', `/games/${lobby.id}#${lobby.invite}`],
    ['spectator', `/games/${watched.id}`],
    ['share', shared],
    ['archive', PAGES.archive],
    ['leaderboard', PAGES.leaderboard],
    ['tournaments', PAGES.tournaments],
    ['newTournament', PAGES.newTournament, me],
    ['tournament', `/tournaments/${cup.id}`, me],
    ['join', joining],
    ['bots', PAGES.bots, me],
    [
      'consent',
      `${PAGES.consent}?${site.api.document.components.examples.Consent.value.query}`,
      me,
    ],
    ['newPassword', rescue],
    ['admin', PAGES.admin, me],
    ['adminPart', '/admin/invitations', me],
    ['reports', '/admin/reports', me],
    ['person', `/admin/people?user=${others[1].id}`, me],
    ['home', PAGES.home, me],
    ['newTable', PAGES.newTable, me],
    ['lobby', `/games/${lobby.id}`, me],
    ['game', `/games/${five.id}`, me],
    ['replay', `/games/${over.id}?turn=12`, me],
    ['player', `/players/${me.name}`, me],
    ['settings', PAGES.settings, me],
  ];
}

test('no page has a serious fault or scrolls sideways, at either size and in either theme', async ({
  site,
  visit,
}, info) => {
  test.slow();
  const stops = await tour(site);
  expect(stops.map(([name]) => name)).toEqual(expect.arrayContaining(Object.keys(PAGES)));
  const { 2: me } = stops.at(-1);
  for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    const options = { ...device, reducedMotion: 'reduce' };
    const [stranger, member] = [
      await visit('/rules', options),
      await visit('/rules', { ...options, as: me }),
    ];
    for (const [name, path, who] of stops) {
      const page = who ? member : stranger;
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
      await expect(page.getByText('Loading…')).toHaveCount(0);
      if (name === 'game') await pickMove(page);
      for (const colorScheme of ['light', 'dark']) {
        const label = `${name}-${size}-${colorScheme}`;
        await page.emulateMedia({ colorScheme });
        // A theme changes nothing but colors.
        const axe = new AxeBuilder({ page }).setLegacyMode();
        const { violations } = await (
          colorScheme === 'dark' ? axe.withRules('color-contrast') : axe
        ).analyze();
        const serious = violations.filter(
          ({ impact }) => impact === 'serious' || impact === 'critical',
        );
        expect
          .soft(
            serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
            label,
          )
          .toEqual([]);
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: info.outputPath(`${label}.png`), fullPage: true });
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, `${name} on a ${size}`).toBeLessThanOrEqual(device.viewport.width);
    }
  }
});

test('the game page loads under 100 KB of script, and allows none inline', async ({
  site,
  visit,
}) => {
  const me = await signUp(site);
  const { id } = await ok(me.post('/v1/games', { players: 2, bots: ['easy'] }));
  const page = await visit(`/games/${id}`, { as: me });
  await expect(region(page, 'Your hand')).toBeVisible();
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      // The page reads its script once more, from the browser's cache, to keep a copy of itself.
      .filter(({ initiatorType }) => initiatorType !== 'fetch')
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  expect(sizes).not.toEqual([]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);
  const policy = (await page.reload()).headers()['content-security-policy'];
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});

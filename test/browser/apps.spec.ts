import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import * as oauth from 'oauth4webapi';
import { runExample } from '../examples/example.js';
import { ok, outcome } from '../support/api.js';
import { moveFrom, signUp, signUpMany, startGame } from '../support/play.js';
import { until } from '../support/until.js';
import { expect, PHONE, test } from './fixtures.js';
import { button, enter, isToMove, makeMove, region } from './playing.js';

/** Another origin, which serves the example app at every address. */
let elsewhere;
const server = createServer(async (_, response) =>
  response
    .writeHead(200, { 'content-type': 'text/html', 'referrer-policy': 'no-referrer' })
    .end(await readFile('examples/app.html')),
);
test.beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  elsewhere = `http://127.0.0.1:${server.address().port}/`;
});
test.afterAll(() => server.close().closeAllConnections());

test("an unrelated library discovers the server, gets a newcomer's token, plays with it, and loses it on revocation", async ({
  site,
  visit,
}, info) => {
  const options = { [oauth.allowInsecureRequests]: true };
  const issuer = new URL(site.url);
  const as = await oauth.processDiscoveryResponse(
    issuer,
    await oauth.discoveryRequest(issuer, { ...options, algorithm: 'oauth2' }),
  );
  const client = { client_id: 'Official <b>Goat</b> app' };
  const verifier = oauth.generateRandomCodeVerifier();
  const query = new URLSearchParams({
    ...client,
    redirect_uri: elsewhere,
    response_type: 'code',
    scope: 'read play',
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  });
  const url = `${as.authorization_endpoint}?${query}`;
  expect((await fetch(url)).headers.get('content-security-policy')).toContain(
    "frame-ancestors 'none'",
  );

  const page = await visit(url, PHONE);
  await expect(region(page, 'The app')).toHaveText(
    /^You will be sent to a program on this device.*Official <b>Goat<\/b> app.*Play for you/,
  );
  await button(page, 'I am new here').click();
  await enter(page, 'Appleby');
  const signIn = async () => {
    await expect(button(page, 'Allow')).toBeVisible();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: info.outputPath('consent.png') });
    await button(page, 'Allow').click();
    await page.waitForURL(`${elsewhere}?*`);
    const answer = oauth.validateAuthResponse(as, client, new URL(page.url()));
    const response = await oauth.authorizationCodeGrantRequest(
      as,
      client,
      oauth.None(),
      answer,
      elsewhere,
      verifier,
      options,
    );
    return (await oauth.processAuthorizationCodeResponse(as, client, response)).access_token;
  };
  const first = await signIn();
  const app = site.api.as(first);
  const { id } = await ok(app.post('/v1/games', { players: 2, bots: ['easy'] }));
  const path = `/v1/games/${id}`;
  const option = await until(async () => (await ok(app.get(`${path}/options`))).items[0]);
  await ok(app.post(`${path}/moves`, moveFrom(await ok(app.get(path)), option)));
  await oauth.processRevocationResponse(
    await oauth.revocationRequest(as, client, oauth.None(), first, options),
  );
  expect(await outcome(app.get(path))).toBe('401 unauthenticated');

  await page.goto(url);
  const second = site.api.as(await signIn());
  await ok(second.get(path));
  await page.goto('/settings');
  await expect(region(page, 'Devices, apps and tokens')).toContainText(
    /a program on this device.*read, play.*last used/,
  );
  await button(page, 'Revoke').click();
  await expect.poll(() => outcome(second.get(path))).toBe('401 unauthenticated');

  await page.goto(url.replace('S256', 'plain'));
  await expect(page.getByRole('alert')).toContainText('invalid_request');
  await expect(button(page, 'Allow')).toBeHidden();
  expect(page.url()).toContain('/oauth/authorize');
});

test('the example app signs in from another origin and plays a move', async ({ site, visit }) => {
  const table = await startGame(await signUpMany(site, 2));
  const page = await visit(elsewhere, { as: table.seats[0] });
  await page.getByLabel('Server').fill(site.url);
  await button(page, 'Sign in').click();
  await button(page, 'Allow').click();
  await button(page, /^Play /)
    .first()
    .click();
  await expect(page.getByRole('status')).toHaveText('No game waits for you.');
  expect((await table.read()).position.turn).toBe(2);
});

test('the Python bot signs in by a loopback redirect, is found and challenged, and declines with a reason', async ({
  site,
  visit,
}) => {
  const [owner, player] = await signUpMany(site, 2);
  await ok(owner.patch('/v1/me', { isBot: true }));
  const bot = runExample('bot.py', { GOAT_URL: site.url, no_proxy: '127.0.0.1' });
  try {
    const consent = await visit((await until(() => bot.lines()[0])).replace('Open ', ''), {
      as: owner,
    });
    await button(consent, 'Allow').click();
    await expect(consent.getByText('You can close this page.')).toBeVisible();

    await expect.poll(async () => (await ok(site.api.get('/v1/bots'))).items).toHaveLength(1);
    const page = await visit('/bots', { as: player });
    await button(page, 'Challenge').click();
    for (let moves = 0; moves < 2; moves++) await isToMove(page).then(() => makeMove(page));
    await expect.poll(() => bot.lines().length).toBeGreaterThan(2);

    const { id } = await ok(player.post('/v1/games', { players: 3, invited: [owner.name] }));
    await page.goto(`/games/${id}`);
    await expect(region(page, 'Guests')).toContainText('declined: I play only with two.');
  } finally {
    await bot.stop();
  }
});

test('Swagger UI signs in by OAuth', async ({ site, browser }) => {
  const me = await signUp(site);
  const page = await (await browser.newContext()).newPage();
  await page.goto(`${site.url}/docs`);
  await button(page, 'Authorize').first().click();
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('button', { name: 'Apply given OAuth2 credentials' }).click(),
  ]);
  await enter(popup, me.name, 'Sign in');
  await button(popup, 'Allow').click();
  await expect(page.getByText('Authorized')).toBeVisible();
  expect((await ok(me.get('/v1/me/tokens'))).items[0]).toMatchObject({
    name: 'Swagger UI',
    scopes: ['read', 'play'],
  });
  await page.context().close();
});

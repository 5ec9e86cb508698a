import { buffer } from 'node:stream/consumers';
import { signUpMany, startGame } from '../support/play.js';
import { expect, PHONE, test } from './fixtures.js';
import { bar, button, pickMove } from './playing.js';
import { proxyTo } from './proxy.js';

async function afterFirstVisit(site, visit) {
  const table = await startGame(await signUpMany(site, 2));
  const proxy = await proxyTo(site);
  const page = await visit('/rules', { ...PHONE, as: table.seats[0], baseURL: proxy.url });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await expect
    .poll(() =>
      page.evaluate(async () => Boolean(await caches.match('games/:id', { ignoreVary: true }))),
    )
    .toBe(true);
  return { table, proxy, page };
}

/** Makes the site look like its next build: another script, which words a move's cost otherwise. */
function nextBuild(build) {
  return (request, response) => {
    if (request.url.endsWith(build)) return !response.writeHead(404).end();
    request.url = request.url.replace('index-next.js', build);
    delete request.headers['accept-encoding'];
    delete request.headers['if-none-match'];
    return async (answer) => {
      const { 'content-length': _, etag: __, ...headers } = answer.headers;
      response.writeHead(answer.statusCode, { ...headers, 'x-page-build': 'index-next.js' });
      if (!/html|javascript/.test(headers['content-type'])) return answer.pipe(response);
      const text = String(await buffer(answer));
      response.end(text.replace(build, 'index-next.js').replace('No penalty.', 'Free of charge.'));
    };
  };
}

const buildOf = async (site) =>
  (await fetch(`${site.url}/health/live`)).headers.get('x-page-build');

test('on a return visit, a move is put together from one answer', async ({ site, visit }) => {
  const { table, proxy, page } = await afterFirstVisit(site, visit);
  await page.goto('about:blank');
  // Every other request fails, the page's own files among them.
  proxy.meddle = (request) => (request.url === table.path ? undefined : !request.socket.destroy());
  await page.goto(`/games/${table.id}`);
  await pickMove(page);
  await expect(bar(page)).toContainText('No penalty.');
  await expect(button(page, 'Confirm')).toBeEnabled();
  expect(proxy.paths.filter((path) => /options|preview/.test(path))).toEqual([]);
  proxy.close();
});

test('an open tab moves to a newer build, with its picks', async ({ site, visit }) => {
  const { table, proxy, page } = await afterFirstVisit(site, visit);
  await page.goto(`/games/${table.id}`);
  await pickMove(page);
  proxy.meddle = nextBuild(await buildOf(site));
  proxy.cut();
  await expect(bar(page)).toContainText(/Ready to confirm.*Free of charge/);
  proxy.close();
});

test('an old shell shows no cost before it has moved to the newer build', async ({
  site,
  visit,
}) => {
  const { table, proxy, page } = await afterFirstVisit(site, visit);
  await page.goto(`/games/${table.id}`);
  await pickMove(page);
  await page.goto('about:blank');
  proxy.meddle = nextBuild(await buildOf(site));
  await page.addInitScript(() =>
    new MutationObserver(
      () => document.body?.textContent.includes('No penalty') && (localStorage.sawOldCost = 'yes'),
    ).observe(document, { subtree: true, childList: true }),
  );
  await page.goto(`/games/${table.id}`);
  await expect(bar(page)).toContainText(/Ready to confirm.*Free of charge/);
  expect(await page.evaluate(() => localStorage.sawOldCost)).toBeUndefined();
  await expect
    .poll(() =>
      page.evaluate(async () =>
        Boolean(await caches.match('assets/index-next.js', { ignoreVary: true })),
      ),
    )
    .toBe(true);
  proxy.close();
});

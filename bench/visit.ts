// npm run bench:visit
// How long a phone on a poor connection waits until it can pick a card.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium } from '@playwright/test';
import { throwawayCluster } from './support/cluster.js';
import { Connection } from './support/connection.js';
import { medianAndSpread } from './support/figures.js';
import { atEnd, runBenchmark } from './support/lifetime.js';
import { startServer } from './support/server.js';
import { dealTable, signUp } from './support/table.js';

const LATENCY_MS = 150;
const CPU_SLOWDOWN = 4;
const VISITS = 7;

await runBenchmark(async () => {
  const server = await startServer((await throwawayCluster()).url);
  const connection = new Connection(server);
  const { path, seats } = await dealTable(connection, [
    await signUp(connection, 'ada'),
    await signUp(connection, 'bo'),
  ]);
  const token = seats[0]?.token ?? '';
  const session = JSON.stringify({ token, user: await connection.send('/v1/me', token) });
  const proxy = await slowProxyTo(server);
  const executablePath =
    process.env['CHROMIUM'] ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  atEnd(() => browser.close());

  const pairs = [];
  while (pairs.length < VISITS)
    pairs.push(await visitTwice(browser, proxy, path.replace('/v1', ''), session));
  console.log(`${LATENCY_MS} ms a request, and a CPU ${CPU_SLOWDOWN} times slower`);
  for (const [at, name] of ['First visit', 'Return visit'].entries()) {
    const visits = pairs.flatMap((pair) => pair[at] ?? []);
    const figure = (of: keyof Visit): string => medianAndSpread(visits.map((visit) => visit[of]));
    console.log(
      `${name}: a card can be picked after ${figure('ms')} ms; ${figure('requests')} requests in the first three seconds`,
    );
  }
});

interface Visit {
  ms: number;
  requests: number;
}

interface Proxy {
  url: string;
  requests: number;
}

async function visitTwice(
  browser: Browser,
  proxy: Proxy,
  path: string,
  session: string,
): Promise<Visit[]> {
  const origins = [{ origin: proxy.url, localStorage: [{ name: 'session at /', value: session }] }];
  const context = await browser.newContext({
    viewport: { width: 390, height: 664 },
    isMobile: true,
    storageState: { cookies: [], origins },
  });
  await context.addInitScript(
    `new MutationObserver(() => document.querySelector('.area-hand button') && (window.readyAt ??= performance.now()))
      .observe(document, { subtree: true, childList: true })`,
  );
  const visits: Visit[] = [];
  while (visits.length < 2) {
    const page = await context.newPage();
    await (
      await context.newCDPSession(page)
    ).send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    proxy.requests = 0;
    await Promise.all([page.goto(proxy.url + path), sleep(3000)]);
    visits.push({ ms: await page.evaluate<number>('window.readyAt'), requests: proxy.requests });
    await page.close();
  }
  await context.close();
  return visits;
}

/** Outside the browser, so that the service worker's requests are delayed too. */
async function slowProxyTo(target: string): Promise<Proxy> {
  const proxy = { url: '', requests: 0 };
  const server = createServer(({ url = '', method, headers }, response) => {
    proxy.requests++;
    setTimeout(() => {
      const onward = forward(target + url, { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
      );
      onward.on('error', () => response.destroy()).end();
      response.on('close', () => onward.destroy());
    }, LATENCY_MS);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => Promise.resolve().then(() => server.close().closeAllConnections()));
  return Object.assign(proxy, {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  });
}

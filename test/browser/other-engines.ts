import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { test as base, expect } from './fixtures.js';

/** Playwright drives only its own patched builds of these engines, so they go through WebDriver. */
export const ENGINES = {
  Firefox: {
    program: 'geckodriver',
    capabilities: (folder) => ({
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: onPath('firefox-esr', 'firefox'),
        prefs: { 'browser.download.folderList': 2, 'browser.download.dir': folder },
      },
    }),
  },
  WebKit: {
    program: 'WebKitWebDriver',
    // It has no setting for downloads, and saves them in HOME.
    capabilities: () => ({ browserName: 'MiniBrowser' }),
  },
};

function onPath(...names) {
  const search = [...names.map((name) => `command -v ${name}`), ':'].join(' || ');
  const path = execFileSync('sh', ['-c', search], { encoding: 'utf8' }).trim();
  if (!path) throw new Error(`No ${names[0]} is on PATH. See .ci/run for how to install it.`);
  return path;
}

export const test = base.extend({
  engine: [undefined, { option: true }],

  /** A screen of its own, since WebKit has no headless mode. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async display({}, use) {
    const xvfb = spawn(onPath('Xvfb'), ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const ended = once(xvfb, 'exit');
    const [number] = await once(xvfb.stdout, 'data');
    await use(`:${String(number).trim()}`);
    xvfb.kill();
    await ended;
  },

  /** The engine's browser. What it downloads lands in `folder`, which is also its HOME. */
  async desktop({ engine, display }, use) {
    const { program, capabilities } = ENGINES[engine];
    const folder = await mkdtemp(join(tmpdir(), `goat-${engine}-`));
    const env = { PATH: process.env.PATH, HOME: folder, DISPLAY: display, LANG: 'C.UTF-8' };
    const server = new DriverService.Builder(onPath(program))
      .setLoopback(true)
      .setEnvironment(env)
      .build();
    let driver;
    try {
      // Given a running driver, Selenium never starts its manager, which downloads and reports.
      driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(await server.start())
        .withCapabilities({ ...capabilities(folder), unhandledPromptBehavior: 'accept' })
        .build();
      await driver.manage().window().setRect({ width: 1280, height: 1000 });
      await use({ driver, folder });
    } finally {
      await driver?.quit().catch(() => {});
      await server.kill();
      await rm(folder, { recursive: true, maxRetries: 5 });
    }
  },
});

export { expect };

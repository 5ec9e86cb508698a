import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { connect } from '../support/api.js';
import { mailServer } from '../support/mail-server.js';
import { freePort } from '../support/ports.js';
import { run, serve } from '../support/process.js';

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const test = base.extend({
  /** The built server, as `npm start` runs it, with a database and a mail server of its own. */
  site: [
    async ({ browserName }, use) => {
      const DATA_DIR = await mkdtemp(join(tmpdir(), `goat-${browserName}-`));
      const mail = mailServer();
      const PORT = await freePort();
      const PUBLIC_URL = `http://127.0.0.1:${PORT}`;
      const server = await serve({
        DATA_DIR,
        PORT,
        PUBLIC_URL,
        SMTP_URL: await mail.start(),
        NOTICE_ALLOW_HOSTS: '127.0.0.1',
        // Every test's users sign up from one address.
        RATE_LIMIT: 'off',
      });
      await use({
        url: server.url,
        api: await connect(server.url),
        mailsTo: mail.mailsTo,
        log: server.output,
        command: async (...args) => expect(await run(args, { DATA_DIR }).exited).toBe(0),
      });
      await Promise.all([server.stop(), mail.stop()]);
      await rm(DATA_DIR, { recursive: true });
    },
    { scope: 'worker' },
  ],

  /** Opens a browser of its own. A script error, a blocked request or one to another host fails the test. */
  async visit({ browser, site }, use) {
    const contexts = [];
    const faults = [];
    await use(async (path, { as, ...options } = {}) => {
      const session = as && JSON.stringify({ user: { id: as.id, name: as.name }, token: as.token });
      const localStorage = session ? [{ name: 'session at /', value: session }] : [];
      const storageState = {
        cookies: [],
        origins: [{ origin: options.baseURL ?? site.url, localStorage }],
      };
      const context = await browser.newContext({
        baseURL: site.url,
        storageState,
        ...DESKTOP,
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on(
        'console',
        (line) => /Content.Security/.test(line.text()) && faults.push(line.text()),
      );
      context.on('request', (request) => {
        const isOurs = new URL(request.url()).hostname === '127.0.0.1';
        if (!isOurs || request.headers().referer)
          faults.push(`${request.url()} from ${request.headers().referer}`);
      });
      const page = await context.newPage();
      page.questions = [];
      page.on('dialog', (dialog) => page.questions.push(dialog.message()) && dialog.accept());
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };

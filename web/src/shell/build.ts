// The page keeps a copy of itself for the service worker, and drops it when the server has another.

import { signal } from '@preact/signals';
import { PAGE_BUILD, PAGES } from '../../../src/platform/web/paths.js';
import { SITE, wholeUrl } from './site.js';

const SHELL = 'shell';
const RELOADED_AT = 'reloaded at';

/** While two releases serve one site, each would send the page back to the other at once. */
const BETWEEN_RELOADS_MS = 5000;

/** A page on plain HTTP has no service worker, and loads from the server each time. */
const CAN_KEEP = 'serviceWorker' in navigator && !import.meta.env.DEV;

let keeping: Promise<void> | undefined;

/** `more` is what some page needs besides, to open with no network. */
export async function keepShell(more: string[] = []): Promise<void> {
  if (!CAN_KEEP) return;
  await (keeping ??= keepThisBuild());
  const shell = await caches.open(SHELL);
  for (const url of more) if (!(await shell.match(url, { ignoreVary: true }))) await shell.add(url);
}

async function keepThisBuild(): Promise<void> {
  await navigator.serviceWorker.register(wholeUrl('/worker.js'));
  if (await caches.match(import.meta.url, { cacheName: SHELL, ignoreVary: true })) return;
  await caches.delete(SHELL);
  const styles = [...document.styleSheets].flatMap(({ href }) =>
    href?.startsWith(SITE.href) ? href : [],
  );
  // All or nothing, so that a kept document always has its script.
  await (
    await caches.open(SHELL)
  ).addAll([wholeUrl(PAGES.home), wholeUrl(PAGES.game), import.meta.url, ...styles]);
}

/** Never settles if the server has another page, so that this one's engine is shown nothing more. */
export async function reloadIfOutdated({ headers }: Response): Promise<void> {
  const build = headers.get(PAGE_BUILD);
  if (!build || import.meta.url.endsWith(`/${build}`) || import.meta.env.DEV) return;
  isOutdated.value = true;
  if (CAN_KEEP) await caches.delete(SHELL);
  const sinceLast = Date.now() - Number(sessionStorage.getItem(RELOADED_AT));
  await new Promise(() =>
    setTimeout(
      () => {
        sessionStorage.setItem(RELOADED_AT, String(Date.now()));
        location.reload();
      },
      BETWEEN_RELOADS_MS - Math.min(Math.abs(sinceLast), BETWEEN_RELOADS_MS),
    ),
  );
}

export const isOutdated = signal(false);

import { type Remote, wrap } from 'comlink';
import { PAGES } from '../../../src/platform/web/paths.js';
import { keepShell } from '../shell/build.js';
import { wholeUrl } from '../shell/site.js';
import type { Bots } from './bots.worker.js';
import script from './bots.worker.ts?worker&url';

let started: { bots: Remote<Bots>; failure: Promise<never> } | undefined;

/** Loads the bots now, so that the page needs no network later. */
export function startBots(): NonNullable<typeof started> {
  if (started) return started;
  const worker = new Worker(script, { type: 'module' });
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      started = undefined;
      reject(new Error('The bots could not be loaded. Check your connection.'));
    }),
  );
  // A failure is shown when the bots are next asked, and a copy is kept at the next visit.
  void Promise.allSettled([
    failure,
    keepShell([wholeUrl(PAGES.learn), wholeUrl(PAGES.practice), script]),
  ]);
  return (started = { bots: wrap<Bots>(worker), failure });
}

export function askBots<Answer>(
  question: (bots: Remote<Bots>) => Promise<Answer>,
): Promise<Answer> {
  const { bots, failure } = startBots();
  return Promise.race([question(bots), failure]);
}

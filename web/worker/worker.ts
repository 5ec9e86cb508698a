// Serves the page's shell, shows push notices, and renews the subscription. It keeps no answer of
// the API: a game is only worth seeing as it is now.

import type { SavedSubscription } from './saved-subscription.js';
import './shell.js';

declare const self: ServiceWorkerGlobalScope;

interface Notice {
  id: string;
  title: string;
  text: string;
  gameId: string | null;
  tournamentId?: string;
  rank?: number;
}

interface NoticeData {
  page: string;
  rank: number;
}

// One at a time, so that each push finds the notices of those before it.
let showing = Promise.resolve();

self.addEventListener('push', (event) => {
  const showThis = (): Promise<void> => show(event.data?.json() as Notice);
  showing = showing.then(showThis, showThis);
  event.waitUntil(showing);
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(dataOf(event.notification).page));
});

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew()));

/** Pushes come in any order, so each is shown, and then only a game's highest rank stays. */
async function show({ id, title, text, gameId, tournamentId, rank = 0 }: Notice): Promise<void> {
  const page = urlOf(
    gameId ? `games/${gameId}` : tournamentId ? `tournaments/${tournamentId}` : 'settings',
  );
  const data: NoticeData = { page, rank };
  await self.registration.showNotification(title, {
    body: text,
    tag: id,
    icon: 'icon-192.png',
    data,
  });
  const shown = await self.registration.getNotifications();
  const ofGame = shown.filter((each) => dataOf(each).page === page);
  const highest = Math.max(...ofGame.map((each) => dataOf(each).rank));
  for (const each of ofGame) if (dataOf(each).rank < highest) each.close();
}

async function open(page = urlOf('')): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (tabs.find(({ url }) => url === page)?.focus() ?? self.clients.openWindow(page));
}

/** If this fails, the page renews the subscription when it is next opened. */
async function renew(): Promise<void> {
  const response = await caches.match(urlOf('push-subscription'));
  if (!response) return;
  const { id, token, pushKey } = (await response.json()) as SavedSubscription;
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  const { endpoint, keys } = (await self.registration.pushManager.subscribe(options)).toJSON();
  // eslint-disable-next-line no-restricted-globals -- The typed client would be a chunk shared with the page, which a classic worker cannot import.
  await fetch(urlOf('v1/me/push-subscriptions'), {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ endpoint, keys, replaces: id }),
  });
}

function dataOf({ data }: Notification): NoticeData {
  return data as NoticeData;
}

function urlOf(path: string): string {
  return new URL(path, self.registration.scope).href;
}

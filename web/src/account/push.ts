import type { Schemas } from 'goat-n-goat/client';
import type { SavedSubscription } from '../../worker/saved-subscription.js';
import { refresh } from '../shell/queries.js';
import { api, token } from '../shell/session.js';
import { wholeUrl } from '../shell/site.js';

type Stored = Schemas['PushSubscription'];

/** Not on plain HTTP, and on an iPhone only once the page is on the home screen. */
export const CAN_PUSH = 'PushManager' in window && 'serviceWorker' in navigator;

const CACHE = 'push';
const SAVED = wholeUrl('/push-subscription');

/** The one of `browsers` that shows this page, even if its endpoint has changed since. */
export async function findThisBrowser(browsers: readonly Stored[]): Promise<Stored | undefined> {
  const [subscription, saved] = await Promise.all([currentSubscription(), readSaved()]);
  return browsers.find(
    ({ id, endpoint }) => endpoint === subscription?.endpoint || id === saved?.id,
  );
}

export async function startPush(here?: Stored): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error("This browser blocks the site's notices. Allow them in its settings.");
  }
  await navigator.serviceWorker.register(wholeUrl('/worker.js'));
  // One that is left over may have lapsed, or be another user's.
  await (await currentSubscription())?.unsubscribe();
  await subscribe({ replaces: here?.id });
}

/** Browsers drop and change subscriptions, and not all of them tell the worker. */
export async function renewPush(): Promise<void> {
  const here = await storedForThisBrowser();
  if (!here) return;
  const [subscription, saved] = await Promise.all([currentSubscription(), readSaved()]);
  const isCurrent = here.endpoint === subscription?.endpoint;
  if (isCurrent && here.enabled && saved?.token === token.peek()) return;
  if (isCurrent && !here.enabled) await subscription.unsubscribe();
  await subscribe({ replaces: here.id });
  await refresh('channels');
}

/** A new password ends every subscription, and this browser is the one that stays signed in. */
export async function keepingPush(changePassword: () => Promise<void>): Promise<void> {
  const here = await storedForThisBrowser();
  await changePassword();
  // The password has changed even if this fails, and the settings then show that push is off.
  if (here) await subscribe({ kinds: here.kinds }).catch(() => null);
  await refresh('channels');
}

/** Whoever uses this browser next must not get my notices. */
export async function stopPush(): Promise<void> {
  if (!CAN_PUSH) return;
  await (await caches.open(CACHE)).delete(SAVED);
  await (await currentSubscription())?.unsubscribe();
}

async function subscribe(
  fields: Pick<Schemas['NewPushSubscription'], 'replaces' | 'kinds'>,
): Promise<void> {
  const { pushKey } = await api().get('/v1/channels');
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: pushKey,
  });
  const { auth = '', p256dh = '' } = subscription.toJSON().keys ?? {};
  const { id } = await api().post('/v1/me/push-subscriptions', {
    body: { endpoint: subscription.endpoint, keys: { auth, p256dh }, ...fields },
  });
  const saved: SavedSubscription = { id, token: token.peek() ?? '', pushKey };
  await (await caches.open(CACHE)).put(SAVED, new Response(JSON.stringify(saved)));
}

async function storedForThisBrowser(): Promise<Stored | undefined> {
  if (!CAN_PUSH || !token.peek() || Notification.permission !== 'granted') return;
  return findThisBrowser((await api().get('/v1/me/push-subscriptions')).items);
}

async function currentSubscription(): Promise<PushSubscription | null> {
  const worker = CAN_PUSH ? await navigator.serviceWorker.getRegistration() : undefined;
  return worker ? worker.pushManager.getSubscription() : null;
}

async function readSaved(): Promise<SavedSubscription | undefined> {
  const response = CAN_PUSH ? await caches.match(SAVED) : undefined;
  return (await response?.json()) as SavedSubscription | undefined;
}

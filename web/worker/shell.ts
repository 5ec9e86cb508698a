// Answers from the copy that the page keeps of itself, so that a visit waits only for its game.

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', () => void self.skipWaiting());

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (
    request.method !== 'GET' ||
    !['document', 'script', 'style', 'worker'].includes(request.destination)
  )
    return;
  const { origin, pathname } = new URL(request.url);
  // Every game's address gives the same document.
  const key = origin + pathname.replace(/\/games\/[^/]+$/, '/games/:id');
  const kept = caches.match(key, { cacheName: 'shell', ignoreVary: true });
  // eslint-disable-next-line no-restricted-globals -- This passes on the browser's own request.
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});

export {};

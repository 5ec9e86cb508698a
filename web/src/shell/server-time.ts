// Deadlines are on the server's clock, and a device's own may be minutes off.

import { signal } from '@preact/signals';

let serverIsAheadMs = 0;

export const serverTime = signal(Date.now());

function tick(): void {
  serverTime.value = Date.now() + serverIsAheadMs;
}

setInterval(tick, 1000);

export function learnServerTime({ headers }: Response): void {
  // The header drops the fraction of a second. Rounding up never shows time that a player lacks.
  const ahead = Date.parse(headers.get('Date') ?? '') + 1000 - Date.now();
  if (Number.isNaN(ahead)) return;
  serverIsAheadMs = ahead;
  tick();
}

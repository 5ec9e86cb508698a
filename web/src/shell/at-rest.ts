const REST_MS = 2000;

let lastStir = -Infinity;

for (const type of ['pointerdown', 'pointermove', 'keydown', 'scroll'])
  addEventListener(type, () => (lastStir = performance.now()), { capture: true, passive: true });

/** Waits until nobody has touched the page for a moment, so that news moves nothing under a finger. */
export async function atRest(): Promise<void> {
  while (performance.now() < lastStir + REST_MS)
    await new Promise((resolve) => setTimeout(resolve, REST_MS / 4));
}

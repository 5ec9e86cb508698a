import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { useOutOfTouch } from './out-of-touch.js';
import { checkSessionAfter, token } from './session.js';

export const isInView = signal(!document.hidden);
document.addEventListener('visibilitychange', () => (isInView.value = !document.hidden));

const isOnline = signal(navigator.onLine);
for (const change of ['online', 'offline'])
  addEventListener(change, () => (isOnline.value = navigator.onLine));

export interface Following {
  signal: AbortSignal;
  onConnection: (isOpen: boolean) => void;
}

/**
 * Follows a stream while the tab is in view. A browser allows six connections to a host, so streams
 * in a few hidden tabs would leave none for a move. `follow` must keep its identity between renders.
 */
export function useStream(follow: ((following: Following) => Promise<void>) | null): void {
  const isWanted = isInView.value;
  const signedAs = token.value;
  // A change of network leaves the old connection silent, and waiting for that to show takes long.
  const network = isOnline.value;
  const [isOpen, setIsOpen] = useState(false);
  useOutOfTouch(follow !== null && isWanted && !isOpen);
  useEffect(() => {
    if (!follow || !isWanted) return;
    const controller = new AbortController();
    follow({ signal: controller.signal, onConnection: setIsOpen }).catch(checkSessionAfter);
    return () => {
      controller.abort();
      setIsOpen(false);
    };
  }, [follow, isWanted, signedAs, network]);
}

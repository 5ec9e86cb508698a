import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** Most gaps close before anyone could read about them. */
const PATIENCE_MS = 1500;

const reasons = signal(0);

/** Whether the page may be showing how things were, and not how they are. */
export const isOutOfTouch = computed(() => reasons.value > 0);

export function useOutOfTouch(isSo: boolean): void {
  useEffect(() => {
    if (!isSo) return;
    let counted = 0;
    const timer = setTimeout(() => (reasons.value += counted = 1), PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      reasons.value -= counted;
    };
  }, [isSo]);
}

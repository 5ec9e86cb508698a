import { useState } from 'preact/hooks';

let count = 0;

/** Preact's `useId` can give one id twice in parts of a page that load at different times. */
export function useFieldId(): string {
  return useState(() => `field-${++count}`)[0];
}

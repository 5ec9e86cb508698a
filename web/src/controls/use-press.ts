import { useMutation } from '@tanstack/preact-query';
import { useRef } from 'preact/hooks';

const DOUBLE_TAP_MS = 500;

interface Press<Input> {
  isPending: boolean;
  isSuccess: boolean;
  error: Error | null;
  /** `what` tells one press from a different one that follows it at once. */
  press: (input: Input, what?: string) => void;
}

/** Calls the server once for a press, a double tap, or any number of presses while it is waited for. */
export function usePress<Input = void>(
  run: (input: Input) => Promise<unknown>,
  ask?: string | ((input: Input) => string),
): Press<Input> {
  const last = useRef<{ what: string; at: number; isPending: boolean } | null>(null);
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: run,
    onSuccess: () => void (last.current &&= { ...last.current, isPending: false }),
    onError: () => (last.current = null),
  });
  const press = (input: Input, what = ''): void => {
    const isDouble =
      last.current?.what === what && performance.now() - last.current.at < DOUBLE_TAP_MS;
    const question = typeof ask === 'function' ? ask(input) : ask;
    if (last.current?.isPending || isDouble || (question && !confirm(question))) return;
    last.current = { what, at: performance.now(), isPending: true };
    mutate(input);
  };
  return { press, isPending, isSuccess, error };
}

/** The first click may have put another button in this place, which the second must not press. */
export function isSecondClick({ detail }: MouseEvent): boolean {
  return detail > 1;
}

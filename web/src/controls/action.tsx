import type { ComponentChildren, JSX } from 'preact';
import { Refusal } from './refusal.js';
import { isSecondClick, usePress } from './use-press.js';

interface Props {
  run: () => Promise<unknown>;
  look?: 'primary' | 'danger';
  /** A question to confirm first. */
  ask?: string;
  /** Shown once it has worked. */
  done?: string;
  children: ComponentChildren;
}

/** A button that calls the server, and shows a refusal beside itself. */
export function Action({ run, look, ask, done, children }: Props): JSX.Element {
  const { press, isPending, isSuccess, error } = usePress(run, ask);
  return (
    <>
      <button
        type="button"
        class={look}
        aria-busy={isPending}
        onClick={(click) => isSecondClick(click) || press()}
      >
        {children}
      </button>
      {done && <span role="status">{isSuccess && done}</span>}
      <Refusal error={error} />
    </>
  );
}

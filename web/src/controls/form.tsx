import { ProblemError } from 'goat-n-goat/client';
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Refusal, sentenceAbout } from './refusal.js';
import { isSecondClick, usePress } from './use-press.js';

/** What was typed and picked, by the fields' names. */
export interface Filled {
  text: (name: string) => string;
  all: (name: string) => string[];
}

interface Props {
  submit: (filled: Filled) => Promise<unknown>;
  action: string;
  look?: 'primary' | 'danger' | 'plain';
  /** One line, with the button at its end. */
  inline?: boolean;
  /** Shown once it has worked. */
  done?: string;
  /** A question to confirm first. */
  ask?: string | ((filled: Filled) => string);
  /** Empties the fields once it has worked. A refusal never does. */
  clears?: boolean;
  children?: ComponentChildren;
}

/** The server's sentence for each field that it refused. */
export const Faults = createContext<Record<string, string>>({});

const FIELD_BY_CODE: Partial<Record<string, string>> = {
  'name-taken': 'name',
  'wrong-password': 'password',
};

export function Form(props: Props): JSX.Element {
  const { submit, action, look = 'primary', inline, done, ask, clears, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const { press, isPending, isSuccess, error } = usePress(async (filled: Filled) => {
    await submit(filled);
    if (clears) form.current?.reset();
  }, ask);
  const faults = faultsIn(error);
  const isShownAtAField = Object.keys(faults).some((name) =>
    form.current?.elements.namedItem(name),
  );
  return (
    <form
      ref={form}
      class={inline ? 'inline' : undefined}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        const all = (name: string): string[] => data.getAll(name) as string[];
        press({ all, text: (name) => all(name)[0] ?? '' }, JSON.stringify([...data]));
      }}
    >
      <Faults.Provider value={faults}>{children}</Faults.Provider>
      <button
        class={look}
        aria-busy={isPending}
        onClick={(click) => isSecondClick(click) && click.preventDefault()}
      >
        {action}
      </button>
      {!isShownAtAField && <Refusal error={error} />}
      {done && <p role="status">{isSuccess && done}</p>}
    </form>
  );
}

function faultsIn(error: Error | null): Record<string, string> {
  if (!(error instanceof ProblemError)) return {};
  const field = FIELD_BY_CODE[error.code ?? ''];
  if (field) return { [field]: error.message };
  return Object.fromEntries(error.errors.map((fault) => [fault.field, sentenceAbout(fault)]));
}

import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';

type State = Schemas['Confirmation'];

const SENTENCES: Record<State, (address: string) => string> = {
  sending: (to) => `A link is being sent to ${to}.`,
  sent: (to) => `Open the link that was sent to ${to}.`,
  delayed: (to) =>
    `The link to ${to} has not been sent: the mail server did not take it. It will be tried again.`,
  refused: (to) =>
    `The link to ${to} was not sent: the mail server says that this address takes no mail. Check its spelling.`,
  'too-many': (to) =>
    `The link to ${to} was not sent: you have asked for three in a day already. Try again tomorrow.`,
  'not-sent': (to) => `The link to ${to} was not sent. Ask again later, or use another address.`,
  expired: (to) => `No link to ${to} works any more. Ask for a new one.`,
};

export function hasFailed({ confirmation }: Schemas['Address']): boolean {
  return confirmation !== null && confirmation !== 'sending' && confirmation !== 'sent';
}

/** What became of the mail that confirms an address. */
export function Confirmation({ of }: { of: Schemas['Address'] }): JSX.Element | null {
  return (
    of.confirmation && (
      <span role="status" class={hasFailed(of) ? 'warning' : undefined}>
        {SENTENCES[of.confirmation](of.address)}
      </span>
    )
  );
}

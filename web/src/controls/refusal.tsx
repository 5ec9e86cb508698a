import { ProblemError } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

type FieldError = ProblemError['errors'][number];

/** What a player calls the API's fields. */
const SUBJECTS: Partial<Record<string, string>> = {
  name: 'A name',
  player: 'A name',
  opponent: 'A name',
  password: 'A password',
  newPassword: 'A password',
  text: 'The text',
  days: 'The number of days',
  address: 'The address',
  url: 'The address',
  seat: 'The seat',
  reason: 'The reason',
  uses: 'The number of people',
  announcement: 'The announcement',
  description: 'The description',
  rounds: 'The number of rounds',
  startsAt: 'The start',
  tables: 'The tables',
};

const BROKEN_LINK = 'This link is not whole. Copy all of it, and open it again.';

/** Where the API's own sentence is written for the author of a program. */
const SENTENCES: Partial<Record<string, string>> = {
  rated: 'A game with bots cannot be rated.',
  token: BROKEN_LINK,
  code: BROKEN_LINK,
  invite: BROKEN_LINK,
  since: 'Choose a date from 1970 on.',
  before: 'Choose a date from 1970 on.',
};

export function sentenceAbout({ field, message }: FieldError): string {
  if (message.includes('NUL')) return 'This holds a character that cannot be stored.';
  const subject = SUBJECTS[field];
  return subject
    ? `${subject} ${message}.`
    : (SENTENCES[field] ?? 'The server could not use what was sent.');
}

export function sentenceOf(error: Error): string {
  if (error instanceof ProblemError)
    return error.errors[0] ? sentenceAbout(error.errors[0]) : error.message;
  const isConnection = error.name === 'TypeError' || error.name === 'TimeoutError';
  return isConnection ? 'The server cannot be reached. Check your connection.' : error.message;
}

/** Why something that the player asked for was not done. It brings itself into view. */
export function Refusal({ error }: { error: Error | null }): JSX.Element | null {
  const shown = useRef<HTMLParagraphElement>(null);
  useEffect(() => shown.current?.scrollIntoView({ block: 'nearest' }), [error]);
  return (
    error && (
      <p ref={shown} class="refusal" role="alert">
        {sentenceOf(error)}
      </p>
    )
  );
}

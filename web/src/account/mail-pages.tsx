// Where the links in mails lead. Scanners follow links, so nothing happens until a button is pressed.

import { useQuery } from '@tanstack/preact-query';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Field, NewPassword } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { Loaded } from '../controls/loaded.js';
import { Refusal } from '../controls/refusal.js';
import { Page } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { apiWith, isStatus, me } from '../shell/session.js';
import { secretInLink } from '../shell/site.js';
import { nameOf } from '../shell/words.js';

export function Forgot(): JSX.Element {
  return (
    <OneStep
      title="Reset your password"
      action="Send me a link"
      submit={({ text }) =>
        apiWith(undefined).post('/v1/password-resets', { body: { address: text('address') } })
      }
      done="If that is a confirmed address, a link is on its way."
    >
      <Field
        name="address"
        label="Mail address"
        type="email"
        autocomplete="email"
        hint="If you gave none, ask the host of this server."
      />
    </OneStep>
  );
}

export const NEW_PASSWORD_REVOKES =
  'A new password signs out your other devices, and revokes every app that you allowed and every token that you made.';

export function Reset(): JSX.Element {
  return <ChoosePassword check="/v1/mail/reset/check" use="/v1/mail/reset" />;
}

export function NewPasswordByHost(): JSX.Element {
  return <ChoosePassword check="/v1/site/password-link/check" use="/v1/site/password-link/use" />;
}

interface PasswordRoutes {
  check: '/v1/mail/reset/check' | '/v1/site/password-link/check';
  use: '/v1/mail/reset' | '/v1/site/password-link/use';
}

/** A dead link says so before anyone types a password. */
function ChoosePassword({ check, use }: PasswordRoutes): JSX.Element {
  const token = secretInLink();
  const query = useQuery({
    queryKey: ['link', token],
    queryFn: () => apiWith(undefined).post(check, { body: { token } }),
    staleTime: Infinity,
  });
  // Using the link ends this browser's session, and with it all that was read.
  const owner = useRef(query.data);
  owner.current ??= query.data;
  if (!owner.current) {
    return (
      <Page title="Choose a new password" kind="narrow">
        {isStatus(query.error, 410) ? (
          <Refusal error={query.error} />
        ) : (
          <Loaded query={query}>{() => null}</Loaded>
        )}
      </Page>
    );
  }
  return (
    <OneStep
      title="Choose a new password"
      action="Set my password"
      submit={({ text }) =>
        apiWith(undefined)
          .post(use, { body: { token, password: text('password') } })
          .then(() => refresh('me'))
      }
      done="Your password is changed, and you are signed out everywhere."
    >
      <p>
        This link is for <b>{nameOf(owner.current)}</b>.
      </p>
      <NewPassword name="password" label="New password" />
      <p class="hint">{NEW_PASSWORD_REVOKES}</p>
    </OneStep>
  );
}

export function Verify(): JSX.Element {
  return (
    <OneStep
      title="Get notices at this address?"
      action="Confirm my address"
      submit={() => apiWith(undefined).post('/v1/mail/verify', { body: { token: secretInLink() } })}
      done="Your address is confirmed."
    />
  );
}

export function Unsubscribe({ token }: { token: string }): JSX.Element {
  return (
    <OneStep
      title="Stop all notices to this address?"
      action="Unsubscribe"
      submit={() => apiWith(undefined).post('/v1/mail/unsubscribe', { body: { token } })}
      done="You will get no more notices by mail."
    />
  );
}

interface Props {
  title: string;
  action: string;
  submit: (filled: Filled) => Promise<unknown>;
  done: string;
  children?: ComponentChildren;
}

function OneStep({ title, action, submit, done, children }: Props): JSX.Element {
  const [isDone, setIsDone] = useState(false);
  return (
    <Page title={title} kind="narrow">
      <div class="panel">
        <p role="status">{isDone && done}</p>
        {isDone ? (
          <Link href={PAGES.signIn}>{me.value ? 'Go to my games' : 'Go and sign in'}</Link>
        ) : (
          <Form action={action} submit={(filled) => submit(filled).then(() => setIsDone(true))}>
            {children}
          </Form>
        )}
      </div>
    </Page>
  );
}

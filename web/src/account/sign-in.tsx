import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { CurrentPassword, Field, NewPassword } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { Page } from '../shell/page.js';
import { api, deviceSecret, hasExpired, setSession } from '../shell/session.js';

interface Props {
  startsNew?: boolean;
  /** A table's code, which admits a newcomer where sign-up is by invitation. */
  invite?: string;
  /** Runs just before the page is drawn again for whoever came in. */
  onEntry?: () => void;
}

/** Signs up or in, and stays at the same address. */
export function Entrance({ startsNew = false, invite, onEntry }: Props): JSX.Element {
  const [isNew, setIsNew] = useState(startsNew);
  const enter = async ({ text }: Filled): Promise<void> => {
    const body = { name: text('name'), password: text('password'), device: deviceSecret() };
    const session = await (isNew
      ? api().post('/v1/users', { body: { ...body, invite } })
      : api().post('/v1/tokens', { body }));
    onEntry?.();
    setSession(session);
  };
  return (
    <div class="panel entrance">
      <Form submit={enter} action={isNew ? 'Sign up' : 'Sign in'}>
        <Field name="name" label="Name" autocomplete="username" autocapitalize="none" />
        {isNew ? (
          <NewPassword name="password" label="Password" />
        ) : (
          <CurrentPassword label="Password" />
        )}
      </Form>
      <p class="buttons">
        <button class="link" onClick={() => setIsNew(!isNew)}>
          {isNew ? 'I have an account' : 'I am new here'}
        </button>
        {!isNew && (
          <Link href={PAGES.forgot} onClick={() => (hasExpired.value = false)}>
            I forgot my password
          </Link>
        )}
      </p>
    </div>
  );
}

export function SignInFirst({ why }: { why?: string }): JSX.Element {
  return (
    <Page title="Sign in" kind="narrow">
      {why && <p>{why}</p>}
      <Entrance />
      {hasExpired.value && (
        <button class="link" onClick={() => (hasExpired.value = false)}>
          Go on without signing in
        </button>
      )}
    </Page>
  );
}

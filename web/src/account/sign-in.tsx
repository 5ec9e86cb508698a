import { ProblemError, type Schemas } from 'goat-n-goat/client';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Link, Redirect, useLocation, useSearchParams } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { CurrentPassword, Field, NewPassword } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { Page } from '../shell/page.js';
import { api, deviceSecret, hasExpired, isStatus, me, setSession } from '../shell/session.js';
import { secretInLink } from '../shell/site.js';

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
  const unanswered = useRef(false);
  const signUp = (body: Schemas['SignIn']): Promise<Schemas['Session']> =>
    api()
      .post('/v1/users', { body: { ...body, invite } })
      .catch((error: unknown) => {
        unanswered.current ||= !(error instanceof ProblemError);
        if (!unanswered.current || !isStatus(error, 409)) throw error;
        // The name may have been taken by the attempt whose answer was lost.
        return api()
          .post('/v1/tokens', { body })
          .catch(() => Promise.reject(error as Error));
      });
  const enter = async ({ text }: Filled): Promise<void> => {
    const body = { name: text('name'), password: text('password'), device: deviceSecret() };
    const session = await (isNew ? signUp(body) : api().post('/v1/tokens', { body }));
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
        {!isNew && <Link href={PAGES.forgot}>I forgot my password</Link>}
      </p>
    </div>
  );
}

export function SignInFirst({
  why,
  startsNew,
}: {
  why?: string;
  startsNew?: boolean;
}): JSX.Element {
  return (
    <Page title="Sign in" kind="narrow">
      {why && <p>{why}</p>}
      <Entrance startsNew={startsNew} />
      {hasExpired.value && (
        <button class="link" onClick={() => (hasExpired.value = false)}>
          Go on without signing in
        </button>
      )}
    </Page>
  );
}

/** Signing in leads back to the page that this link was on. */
export function SignInLink({
  children,
  look,
}: {
  children: ComponentChildren;
  look?: string;
}): JSX.Element {
  const [path] = useLocation();
  const isWorthReturning = path !== PAGES.home && path !== PAGES.signIn && !secretInLink();
  const search = isWorthReturning ? `?next=${encodeURIComponent(path + location.search)}` : '';
  return (
    <Link href={PAGES.signIn + search} class={look}>
      {children}
    </Link>
  );
}

export function SignInPage(): JSX.Element {
  const next = useSearchParams()[0].get('next') ?? '';
  // Two slashes would name another site.
  return me.value ? (
    <Redirect to={/^\/\w/.test(next) ? next : PAGES.home} replace />
  ) : (
    <SignInFirst startsNew={next === PAGES.learn || next === PAGES.practice} />
  );
}

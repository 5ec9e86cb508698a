import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Action } from '../controls/action.js';
import { Loaded } from '../controls/loaded.js';
import { Page } from '../shell/page.js';
import { api, apiWith, me } from '../shell/session.js';
import { nameOf } from '../shell/words.js';
import { Entrance } from './sign-in.js';

const POWERS: Partial<Record<Schemas['Scope'], string>> = {
  read: 'See your games, with your hand, your notes and your chat.',
  play: 'Play for you: open and join tables and tournaments, move, resign and chat.',
};

/** Where an app sends a player to be let into their account. Only a tap leads on from here. */
export function Consent(): JSX.Element {
  const query = location.search.slice(1);
  const request = useQuery({
    queryKey: ['consent', query],
    queryFn: () => apiWith(undefined).post('/v1/consent/check', { body: { query } }),
    staleTime: Infinity,
  });
  return (
    <Page
      title={request.data?.error ? 'This app’s request is faulty' : 'Let an app into your account?'}
      kind="narrow"
    >
      <Loaded query={request}>
        {(asked) =>
          asked.error ? <Fault asked={asked} /> : <Question asked={asked} query={query} />
        }
      </Loaded>
    </Page>
  );
}

function Question({
  asked: { destination, name, scopes },
  query,
}: {
  asked: Schemas['AppRequest'];
  query: string;
}): JSX.Element {
  const answer = (allow: boolean) => async (): Promise<void> => {
    location.assign((await api().post('/v1/consent', { body: { query, allow } })).url);
  };
  return (
    <>
      <section class="panel" aria-label="The app">
        <p>
          You will be sent to{' '}
          <b class="destination" translate={false}>
            {destination}
          </b>
        </p>
        <p class="hint">
          It calls itself “{name}”. Nobody has checked that, so go on only if you trust that
          address.
        </p>
        <p>It will be able to:</p>
        <ul class="powers">
          {scopes.map((scope) => (
            <li key={scope}>{POWERS[scope]}</li>
          ))}
        </ul>
        <p class="hint">
          It will not learn your password or change your account. You can revoke it in your
          settings.
        </p>
        {me.value && (
          <>
            <p>
              You are signed in as <b>{nameOf(me.value)}</b>.
            </p>
            <div class="buttons">
              <Action look="primary" run={answer(true)}>
                Allow
              </Action>
              <Action run={answer(false)}>Refuse</Action>
            </div>
          </>
        )}
      </section>
      {!me.value && <p>First sign in, or make an account.</p>}
      {!me.value && <Entrance />}
    </>
  );
}

function Fault({
  asked: { error, errorUrl, destination },
}: {
  asked: Schemas['AppRequest'];
}): JSX.Element {
  return (
    <div class="panel">
      <p>Nothing was allowed. Its author needs to know this:</p>
      <p class="refusal" role="alert">
        {error}
      </p>
      {errorUrl && <a href={errorUrl}>Go back to {destination}</a>}
    </div>
  );
}

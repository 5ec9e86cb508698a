import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { NEW_PASSWORD_REVOKES } from '../account/mail-pages.js';
import { keepingPush } from '../account/push.js';
import { forgetSession, signOut } from '../account/sign-out.js';
import { Action } from '../controls/action.js';
import { CurrentPassword, Field, NewPassword } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { saveJson } from '../controls/save-file.js';
import { Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { api, me, setSession, token } from '../shell/session.js';

export function Account(): JSX.Element {
  const [, navigate] = useLocation();
  const rename = async ({ text }: Filled): Promise<void> => {
    const { id, name } = await api().patch('/v1/me', { body: { name: text('name') } });
    setSession({ user: { id, name }, token: token.peek() ?? '' });
  };
  const leave = (): void => {
    signOut();
    navigate(PAGES.home);
  };
  return (
    <Panel title="Account">
      <Form inline look="plain" action="Rename" done="Renamed." submit={rename}>
        <Field
          key={me.value?.name}
          name="name"
          label="Name"
          defaultValue={me.value?.name}
          autocomplete="username"
        />
      </Form>
      <div class="buttons">
        <button onClick={leave}>Sign out</button>
        <Action
          run={async () => saveJson('goat-n-goat-my-data.json', await api().get('/v1/me/export'))}
        >
          Download my data
        </Action>
      </div>
    </Panel>
  );
}

export function Password(): JSX.Element {
  const change = async ({ text }: Filled): Promise<void> => {
    const body = { password: text('password'), newPassword: text('newPassword') };
    await keepingPush(() => api().put('/v1/me/password', { body }).then(setSession));
    await refresh('tokens');
  };
  return (
    <Panel title="Password">
      <p class="hint">{NEW_PASSWORD_REVOKES}</p>
      <Form
        clears
        look="plain"
        action="Change my password"
        ask={`${NEW_PASSWORD_REVOKES} Change it?`}
        done="Changed. You are signed out everywhere else, and your tokens are revoked."
        submit={change}
      >
        <CurrentPassword />
        <NewPassword name="newPassword" label="New password" />
      </Form>
    </Panel>
  );
}

export function Deletion(): JSX.Element {
  const [, navigate] = useLocation();
  const farewell = (): void => {
    forgetSession();
    navigate(PAGES.home);
  };
  return (
    <details class="panel">
      <summary>Delete my account</summary>
      <p>
        You resign your running games, and any in which you have not moved yet is called off for
        everyone, except in a tournament. Tournaments that you organise lose their name, and are
        cancelled if they have not started. Your name, address, chat and notes are erased, and your
        games stay without your name. This cannot be undone.
      </p>
      <Form
        look="danger"
        action="Delete it for good"
        submit={({ text }) =>
          api()
            .delete('/v1/me', { body: { password: text('password') } })
            .then(farewell)
        }
      >
        <CurrentPassword />
      </Form>
    </details>
  );
}

import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { keepingPush, stopPush } from '../account/push.js';
import { Action } from '../controls/action.js';
import { CurrentPassword, Field, NewPassword } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { saveJson } from '../controls/save-file.js';
import { Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { api, me, setSession, token } from '../shell/session.js';

function useFarewell(): () => void {
  const [, navigate] = useLocation();
  return () => {
    setSession(null);
    sessionStorage.clear();
    navigate('/');
  };
}

export function Account(): JSX.Element {
  const farewell = useFarewell();
  const rename = async ({ text }: Filled): Promise<void> => {
    const { id, name } = await api().patch('/v1/me', { body: { name: text('name') } });
    setSession({ user: { id, name }, token: token.peek() ?? '' });
  };
  const signOut = async (): Promise<void> => {
    await stopPush();
    await api().delete('/v1/tokens/current');
    farewell();
  };
  return (
    <Panel title="Account">
      <Form inline look="plain" action="Rename" done="Renamed." submit={rename}>
        <Field name="name" label="Name" defaultValue={me.value?.name} autocomplete="username" />
      </Form>
      <div class="buttons">
        <Action run={signOut}>Sign out</Action>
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
      <Form
        clears
        look="plain"
        action="Change my password"
        done="Changed. You are signed out everywhere else."
        submit={change}
      >
        <CurrentPassword />
        <NewPassword name="newPassword" label="New password" />
      </Form>
    </Panel>
  );
}

export function Deletion(): JSX.Element {
  const farewell = useFarewell();
  return (
    <details class="panel">
      <summary>Delete my account</summary>
      <p>
        You resign your running games. Your name, address, chat and notes are erased, and your games
        stay without your name. This cannot be undone.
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

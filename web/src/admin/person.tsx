import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { Action } from '../controls/action.js';
import { Copyable } from '../controls/copyable.js';
import { CurrentPassword, Field } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { Loaded } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { orNone, refresh } from '../shell/queries.js';
import { api } from '../shell/session.js';
import { dateOf, nameOf } from '../shell/words.js';
import { playerPath } from '../standings/player-link.js';
import { wholeLink } from './links.js';
import { QrCode } from './qr-code.js';

type Person = Schemas['Person'];

export function standingOf({ isHost, isBot, suspended, muted, createdAt }: Person): string {
  return [
    isHost && 'host',
    isBot && 'bot',
    suspended && 'suspended',
    muted && 'muted',
    `here since ${dateOf(createdAt)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function PersonPanel({ user }: { user: string }): JSX.Element {
  const query = useQuery({
    queryKey: ['admin', 'person', user],
    queryFn: () =>
      api()
        .get('/v1/admin/users/{user}', { params: { path: { user } } })
        .catch(orNone),
  });
  return (
    <Loaded query={query}>
      {(person) => (person ? <Measures person={person} /> : <p>This account is deleted.</p>)}
    </Loaded>
  );
}

function Measures({ person }: { person: Person }): JSX.Element {
  const { id, suspended, suspensionReason, muted, isHost } = person;
  const name = nameOf(person);
  const params = { path: { user: id } };
  const changed = (): Promise<void> => refresh();
  const impose =
    (measure: 'mute' | 'suspend') =>
    ({ text }: Filled): Promise<void> =>
      api()
        .post(`/v1/admin/users/{user}/${measure}`, {
          params,
          body: { reason: text('reason') || undefined },
        })
        .then(changed);
  const lift = (measure: 'unmute' | 'unsuspend' | 'demote') => (): Promise<void> =>
    api().post(`/v1/admin/users/{user}/${measure}`, { params }).then(changed);
  return (
    <Panel title={name}>
      <p class="hint">{standingOf(person)}</p>
      {suspensionReason && (
        <p>
          Suspended because: <bdi>{suspensionReason}</bdi>
        </p>
      )}
      <div class="buttons">
        {suspended ? (
          <Action run={lift('unsuspend')}>Lift the suspension</Action>
        ) : (
          <Link href={playerPath(person)}>See the profile</Link>
        )}
        {muted && <Action run={lift('unmute')}>Unmute</Action>}
        {isHost && (
          <Action
            look="danger"
            ask={`Take the role of host from ${name}? Only a command on the server can give it back.`}
            run={lift('demote')}
          >
            Demote
          </Action>
        )}
      </div>
      <div>
        <details>
          <summary>Rename</summary>
          <Form
            inline
            clears
            look="plain"
            action="Rename"
            done="Renamed."
            submit={({ text }) =>
              api()
                .patch('/v1/admin/users/{user}', { params, body: { name: text('name') } })
                .then(changed)
            }
          >
            <Field
              name="name"
              label="New name"
              autocomplete="off"
              hint="They sign in with it from now on, so tell them."
            />
          </Form>
        </details>
        {!muted && (
          <details>
            <summary>Mute</summary>
            <Form look="danger" action={`Mute ${name}`} submit={impose('mute')}>
              <Field
                name="reason"
                label="Reason for muting"
                required={false}
                autocomplete="off"
                hint="They can play on, but cannot chat or change their name. They see the reason."
              />
            </Form>
          </details>
        )}
        {!suspended && (
          <details>
            <summary>Suspend</summary>
            <Form
              look="danger"
              action={`Suspend ${name}`}
              ask={`Suspend ${name}? They leave their open tables, tournaments that they have not started are cancelled, and opponents may remove them from running games.`}
              submit={impose('suspend')}
            >
              <Field
                name="reason"
                label="Reason for suspending"
                required={false}
                autocomplete="off"
                hint="They see it when they try to sign in."
              />
            </Form>
          </details>
        )}
        {!isHost && <PasswordLink person={person} />}
        <details>
          <summary>Delete the account</summary>
          <Form
            look="danger"
            action="Delete it for good"
            ask={`Delete the account of ${name}? They resign their games, and their name and words are erased. This cannot be undone.`}
            submit={({ text }) =>
              api()
                .delete('/v1/admin/users/{user}', { params, body: { password: text('password') } })
                .then(changed)
            }
          >
            <CurrentPassword label="Your own password, to delete" />
          </Form>
        </details>
      </div>
    </Panel>
  );
}

function PasswordLink({ person }: { person: Person }): JSX.Element {
  const [link, setLink] = useState<string | null>(null);
  const make = async ({ text }: Filled): Promise<void> => {
    const { url } = await api().post('/v1/admin/users/{user}/password-link', {
      params: { path: { user: person.id } },
      body: { password: text('password') },
    });
    setLink(wholeLink(url));
  };
  return (
    <details>
      <summary>Help with a forgotten password</summary>
      <p class="hint">
        Whoever opens the link can enter this account, once, within a day. Give it to{' '}
        {nameOf(person)} alone. Their settings will show that it was made.
      </p>
      <Form clears look="plain" action="Make a password link" submit={make}>
        <CurrentPassword label="Your own password, for the link" />
      </Form>
      {link && <Copyable label="The link, shown only now" text={link} />}
      {link && <QrCode text={link} />}
    </details>
  );
}

import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { SignInLink } from '../account/sign-in.js';
import { Field } from '../controls/fields.js';
import { Form } from '../controls/form.js';
import { Paged, Rows } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { api, me } from '../shell/session.js';
import { nameOf } from '../shell/words.js';
import { playerPath } from './player-link.js';
import { useFilters } from './use-filters.js';

export function FindPlayer(): JSX.Element {
  const [{ name }, apply] = useFilters(['name']);
  return (
    <Panel title="Find a player">
      {me.value ? (
        <>
          <Form key={name} inline look="plain" action="Find" submit={apply}>
            <Field name="name" label="Part of a name" defaultValue={name} autocomplete="off" />
          </Form>
          {name && <PlayersLike name={name} />}
        </>
      ) : (
        <p>
          <SignInLink>Sign in</SignInLink> to search by name.
        </p>
      )}
    </Panel>
  );
}

export function PlayersLike({
  name,
  pathOf = playerPath,
}: {
  name: string;
  pathOf?: (user: Schemas['User']) => string;
}): JSX.Element {
  return (
    <Paged
      queryKey={['users', name]}
      page={(cursor) => api().get('/v1/users', { params: { query: { name, cursor, limit: 20 } } })}
    >
      {(users) => (
        <Rows none="No name holds that.">
          {users.map((user) => (
            <li key={user.id}>
              <Link href={pathOf(user)} class="row">
                <b>{nameOf(user)}</b>
              </Link>
            </li>
          ))}
        </Rows>
      )}
    </Paged>
  );
}

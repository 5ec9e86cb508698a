import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { type Choices, Field, Select } from '../controls/fields.js';
import { Form } from '../controls/form.js';
import { Paged, Rows } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { api } from '../shell/session.js';
import { nameOf } from '../shell/words.js';
import { useFilters } from '../standings/use-filters.js';
import { personPath } from './links.js';
import { PersonPanel, standingOf } from './person.js';

const GROUPS: Choices = [
  ['', 'Everyone'],
  ['suspended', 'Suspended'],
  ['muted', 'Muted'],
  ['isHost', 'Hosts'],
];

export function People(): JSX.Element {
  const [{ name, group, user }, apply] = useFilters(['name', 'group']);
  if (user) return <PersonPanel key={user} user={user} />;
  const query = {
    name,
    ...(GROUPS.some(([value]) => value === group) && group && { [group]: true }),
  };
  return (
    <Panel title="People">
      <Form key={JSON.stringify(query)} inline look="plain" action="Find" submit={apply}>
        <Field
          name="name"
          label="Part of a name"
          defaultValue={name}
          required={false}
          autocomplete="off"
        />
        <Select name="group" label="Among" choices={GROUPS} initial={group} />
      </Form>
      <Paged
        queryKey={['admin', 'people', query]}
        page={(cursor) => api().get('/v1/admin/users', { params: { query: { ...query, cursor } } })}
      >
        {(people) => (
          <Rows none="Nobody was found.">
            {people.map((person) => (
              <li key={person.id}>
                <Link href={personPath(person)} class="row">
                  <span>
                    <b>{nameOf(person)}</b>
                    <span class="hint">{standingOf(person)}</span>
                  </span>
                </Link>
              </li>
            ))}
          </Rows>
        )}
      </Paged>
    </Panel>
  );
}

import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Action } from '../controls/action.js';
import { Copyable } from '../controls/copyable.js';
import { type Choices, Field, Select } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { Paged, Rows } from '../controls/loaded.js';
import { useAccount } from '../shell/about-site.js';
import { Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { api, at } from '../shell/session.js';
import { wholeUrl } from '../shell/site.js';
import { dateOf } from '../shell/words.js';

const POWERS: Choices = [
  ['read', 'Read'],
  ['play', 'Play'],
  ['play account', 'Do anything'],
];

export function Tokens(): JSX.Element {
  const [made, setMade] = useState<string | null>(null);
  const isHost = useAccount().data?.isHost;
  const make = async ({ text }: Filled): Promise<void> => {
    const body = { name: text('name'), scopes: text('scopes').split(' ') as Schemas['Scope'][] };
    setMade((await api().post('/v1/me/tokens', { body })).token);
    await refresh('tokens');
  };
  return (
    <Panel title="Sign-ins and tokens">
      <Paged
        queryKey={['tokens']}
        page={(cursor) => api().get('/v1/me/tokens', { params: { query: { cursor, limit: 10 } } })}
      >
        {(tokens) => (
          <Rows none="None.">
            {tokens.map(({ id, name, current, scopes, createdAt, lastUsedAt }) => (
              <li key={id} class="row">
                <span>
                  <b>{name ?? (current ? 'This sign-in' : 'Another sign-in')}</b>
                  <span class="hint">
                    {scopes.join(', ')} ·{' '}
                    {lastUsedAt ? `used ${dateOf(lastUsedAt)}` : `made ${dateOf(createdAt)}`}
                  </span>
                </span>
                {!current && (
                  <Action
                    ask={
                      name
                        ? `Revoke “${name}”? The program that uses it stops working.`
                        : 'Sign that device out?'
                    }
                    run={() =>
                      api()
                        .delete('/v1/me/tokens/{id}', at(id))
                        .then(() => refresh('tokens'))
                    }
                  >
                    Revoke
                  </Action>
                )}
              </li>
            ))}
          </Rows>
        )}
      </Paged>
      <p class="hint">
        A token lets a program use <a href={wholeUrl('/docs')}>the API</a> as you.
      </p>
      {made && <Copyable label="Your new token, shown only now" text={made} />}
      <Form inline clears look="plain" action="Make" submit={make}>
        <Field name="name" label="Token’s name" autocomplete="off" />
        <Select
          name="scopes"
          label="It may"
          choices={isHost ? [...POWERS, ['host', 'Run the site']] : POWERS}
        />
      </Form>
    </Panel>
  );
}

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
import { dateOf, timeOf } from '../shell/words.js';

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
    <Panel title="Devices, apps and tokens">
      <Paged
        queryKey={['tokens']}
        page={(cursor) => api().get('/v1/me/tokens', { params: { query: { cursor, limit: 200 } } })}
      >
        {(tokens) => (
          <>
            <TokenRows
              title="Signed-in devices"
              tokens={tokens.filter(({ name }) => name === null)}
            />
            <TokenRows
              title="Apps that you have allowed"
              tokens={tokens.filter(({ app }) => app !== null)}
            />
            <TokenRows
              title="Personal tokens"
              tokens={tokens.filter(({ name, app }) => name !== null && app === null)}
            />
          </>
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

function TokenRows({ title, tokens }: { title: string; tokens: Schemas['Token'][] }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <Rows none="None.">
        {tokens.map(({ id, name, app, current, scopes, createdAt, lastUsedAt }) => (
          <li key={id} class="row">
            <span>
              <b>{app ?? name ?? (current ? 'This device' : 'Another device')}</b>
              <span class="hint">
                {[
                  app && `“${name ?? ''}”`,
                  name && scopes.join(', '),
                  `since ${dateOf(createdAt)}`,
                  lastUsedAt ? `last used ${timeOf(lastUsedAt)}` : 'not used yet',
                ]
                  .filter(Boolean)
                  .join(' · ')}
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
    </>
  );
}

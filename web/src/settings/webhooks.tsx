import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { refreshChannels } from '../account/channels.js';
import { Action } from '../controls/action.js';
import { Copyable } from '../controls/copyable.js';
import { type Choices, Field, Select } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { ReadFailure, Rows } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { api, at } from '../shell/session.js';
import { timeOf } from '../shell/words.js';
import { Kinds } from './kinds.js';

const WEBHOOK = '/v1/me/webhooks/{id}';
const FORMATS: Choices = [
  ['discord', 'Discord'],
  ['slack', 'Slack'],
  ['standard', 'Signed JSON'],
];

export function Webhooks({ webhooks }: { webhooks: readonly Schemas['Webhook'][] }): JSX.Element {
  const [secret, setSecret] = useState<string | null>(null);
  const add = async ({ text }: Filled): Promise<void> => {
    const body = { url: text('url'), format: text('format') as Schemas['WebhookFormat'] };
    const added = await api().post('/v1/me/webhooks', { body });
    setSecret(added.format === 'standard' ? added.secret : null);
    await refreshChannels();
  };
  return (
    <Panel title="Webhooks">
      <Rows none="Send your notices to Discord, Slack or a program of your own.">
        {webhooks.map((webhook) => (
          <Webhook key={webhook.id} webhook={webhook} />
        ))}
      </Rows>
      {secret && <Copyable label="Its secret, shown only now" text={secret} />}
      <Form inline clears look="plain" action="Add" submit={add}>
        <Field name="url" label="Webhook URL" type="url" autocomplete="off" />
        <Select name="format" label="Format" choices={FORMATS} />
      </Form>
    </Panel>
  );
}

function Webhook({
  webhook: { id, url, format, enabled, failingSince, kinds },
}: {
  webhook: Schemas['Webhook'];
}): JSX.Element {
  const { host } = new URL(url);
  const calls = useQuery({
    queryKey: ['deliveries', id],
    queryFn: () =>
      api().get('/v1/me/webhooks/{id}/deliveries', {
        params: { path: { id }, query: { limit: 1 } },
      }),
    refetchInterval: ({ state }) => {
      const call = state.data?.items[0];
      return call?.status === 'pending' && (call.attempts < 2 ? 2000 : 30_000);
    },
  });
  const latest = calls.data?.items[0];
  // An attempt that disagrees with the webhook's state has changed it since it was read.
  const isOutdated =
    !!latest?.answer &&
    latest.status !== 'dropped' &&
    (latest.status === 'sent') === !!failingSince;
  useEffect(() => {
    if (isOutdated) void refreshChannels();
  }, [isOutdated, latest?.id, latest?.attempts]);
  return (
    <li>
      <div class="row">
        <span>
          {/* The rest of a chat service's URL is a secret. */}
          <b>{host}</b>
          <span class="hint">
            {FORMATS.find(([value]) => value === format)?.[1]}
            {!enabled && ' · switched off'}
            {latest && ` · last call ${outcomeOf(latest)}`}
          </span>
        </span>
      </div>
      <ReadFailure query={calls} />
      {enabled && failingSince && (
        <p class="warning">
          Failing since {timeOf(failingSince)}: no call has got through. After three days of this,
          the server switches it off.
        </p>
      )}
      {!enabled && failingSince && (
        <p class="warning">
          The server switched this webhook off, because calls to it failed from{' '}
          {new Date(failingSince).toLocaleDateString()} on. It gets no notices until you switch it
          on.
        </p>
      )}
      <div class="buttons">
        <Action
          run={() =>
            api()
              .post('/v1/me/webhooks/{id}/test', at(id))
              .then(() => refresh('deliveries', id))
          }
        >
          Test
        </Action>
        <Action
          run={() =>
            api()
              .patch(WEBHOOK, { ...at(id), body: { enabled: !enabled } })
              .then(refreshChannels)
          }
        >
          Switch {enabled ? 'off' : 'on'}
        </Action>
        <Action
          ask={`Remove the webhook to ${host}? Its URL and its secret cannot be brought back.`}
          run={() => api().delete(WEBHOOK, at(id)).then(refreshChannels)}
        >
          Remove
        </Action>
      </div>
      <Kinds kinds={kinds} save={(body) => api().patch(WEBHOOK, { ...at(id), body })} />
    </li>
  );
}

function outcomeOf({ status, answer }: Schemas['Delivery']): string {
  if (status === 'sent') return 'delivered';
  if (status === 'dropped') return 'no longer needed';
  if (answer === null) return 'waiting to be sent';
  return `failed (${answer})${status === 'pending' ? ', to be tried again' : ''}`;
}

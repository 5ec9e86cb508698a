import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { type Channels, refreshChannels } from '../account/channels.js';
import { Confirmation } from '../account/confirmation.js';
import { AddressForm, PushButton } from '../account/notice-offer.js';
import { Action } from '../controls/action.js';
import { CurrentPassword } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { Rows } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { api, at } from '../shell/session.js';
import { Kinds } from './kinds.js';

const BROWSER = '/v1/me/push-subscriptions/{id}';

export function Devices({ channels }: { channels: Channels }): JSX.Element {
  const { browsers, here } = channels;
  return (
    <Panel title="Notices on your devices">
      <Rows none="No device gets notices.">
        {browsers.map(({ id, endpoint, enabled, kinds }) => (
          <li key={id}>
            <div class="row">
              <span>
                <b>{id === here?.id ? 'This device' : 'Another device'}</b>
                <span class="hint">{enabled ? `Through ${new URL(endpoint).host}` : 'Lapsed'}</span>
              </span>
              <Action
                ask={`Stop notices to ${id === here?.id ? 'this device' : `the device that gets them through ${new URL(endpoint).host}`}?`}
                run={() => api().delete(BROWSER, at(id)).then(refreshChannels)}
              >
                Remove
              </Action>
            </div>
            <Kinds kinds={kinds} save={(body) => api().patch(BROWSER, { ...at(id), body })} />
          </li>
        ))}
      </Rows>
      {!here?.enabled && (
        <div class="buttons">
          <PushButton channels={channels} />
        </div>
      )}
    </Panel>
  );
}

export function Mail({ channels: { offer, address } }: { channels: Channels }): JSX.Element {
  return (
    <Panel title="Notices by mail">
      {!offer.mail && <p class="hint">This server sends no mail.</p>}
      {offer.mail && !address && <AddressForm />}
      {address && <Address address={address} />}
    </Panel>
  );
}

function Address({ address }: { address: Schemas['Address'] }): JSX.Element {
  const { address: latest, verified, inUse, kinds } = address;
  const both = inUse && !verified ? `${inUse} and ${latest}` : latest;
  const askFor =
    (wanted: string) =>
    ({ text }: Filled): Promise<void> =>
      api()
        .put('/v1/me/address', { body: { address: wanted, password: text('password') } })
        .then(refreshChannels);
  return (
    <>
      {inUse && (
        <p>
          <b>{inUse}</b> is confirmed.
          {!verified &&
            ' It gets your notices and password resets until the new address is confirmed.'}
        </p>
      )}
      {!verified && (
        <p>
          <b>{latest}</b> is not confirmed yet. <Confirmation of={address} />
        </p>
      )}
      <Kinds kinds={kinds} save={(body) => api().patch('/v1/me/address', { body })} />
      {!verified && (
        <details>
          <summary>Ask for another link</summary>
          <Form look="plain" action="Send it again" clears submit={askFor(latest)}>
            <CurrentPassword />
          </Form>
        </details>
      )}
      {inUse && !verified && (
        <details>
          <summary>Keep the confirmed address</summary>
          <Form look="plain" action="Give up the new one" submit={askFor(inUse)}>
            <CurrentPassword />
          </Form>
        </details>
      )}
      <details>
        <summary>Change the address</summary>
        <AddressForm />
      </details>
      <details>
        <summary>Remove the address</summary>
        <Form
          look="danger"
          action="Remove it"
          ask={`Remove ${both}? You will get no notices by mail, and cannot reset a forgotten password.`}
          submit={({ text }) =>
            api()
              .delete('/v1/me/address', { body: { password: text('password') } })
              .then(refreshChannels)
          }
        >
          <CurrentPassword />
        </Form>
      </details>
    </>
  );
}

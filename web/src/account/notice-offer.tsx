import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Action } from '../controls/action.js';
import { CurrentPassword, Field } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { api, me } from '../shell/session.js';
import { type Channels, hearsOfTurns, refreshChannels, useChannels } from './channels.js';
import { Confirmation, hasFailed } from './confirmation.js';
import { CAN_PUSH, startPush } from './push.js';

/** Shows while nothing would tell me of my turn. At a table, it can be put off for good. */
export function NoticeOffer({ atTable = false }: { atTable?: boolean }): JSX.Element | null {
  const key = `notices declined by ${me.value?.id ?? ''}`;
  const [isDeclined, setIsDeclined] = useState(atTable && localStorage.getItem(key) !== null);
  const [wantsMail, setWantsMail] = useState(false);
  const channels = useChannels().data;
  if (!channels || isDeclined || hearsOfTurns(channels)) return null;
  const { offer, address } = channels;
  const needsAddress = !address || hasFailed(address);
  const decline = (): void => {
    localStorage.setItem(key, 'yes');
    setIsDeclined(true);
  };
  return (
    <section class="offer" aria-label="Notices">
      <p>
        <b>Nothing tells you of your turn.</b> {address && <Confirmation of={address} />}
      </p>
      <div class="buttons">
        <PushButton channels={channels} />
        {offer.mail && needsAddress && !wantsMail && (
          <button onClick={() => setWantsMail(true)}>Mail me</button>
        )}
        {atTable ? (
          <button class="link" onClick={decline}>
            Not now
          </button>
        ) : (
          <Link href={PAGES.settings}>Other ways</Link>
        )}
      </div>
      {wantsMail && needsAddress && <AddressForm />}
    </section>
  );
}

export function PushButton({ channels }: { channels: Channels }): JSX.Element {
  return CAN_PUSH ? (
    <Action run={() => startPush(channels.here).then(refreshChannels)}>Notify this device</Action>
  ) : (
    <p class="hint">
      {isSecureContext
        ? 'For notices on a phone, add this page to the home screen and open it from there.'
        : 'Notices on this device need the server to use HTTPS.'}
    </p>
  );
}

export function AddressForm(): JSX.Element {
  const submit = ({ text }: Filled): Promise<void> =>
    api()
      .put('/v1/me/address', { body: { address: text('address'), password: text('password') } })
      .then(refreshChannels);
  return (
    <Form submit={submit} action="Send me a link to confirm" look="plain" clears>
      <Field name="address" label="Mail address" type="email" autocomplete="email" />
      <CurrentPassword />
    </Form>
  );
}

import type { JSX } from 'preact';
import { useChannels } from '../account/channels.js';
import { Loaded } from '../controls/loaded.js';
import { Page } from '../shell/page.js';
import { Account, Deletion, Password } from './account.js';
import { Blocks } from './blocks.js';
import { HostActions } from './host-actions.js';
import { Devices, Mail } from './notices.js';
import { Tokens } from './tokens.js';
import { Vacation } from './vacation.js';
import { Webhooks } from './webhooks.js';

export function Settings(): JSX.Element {
  return (
    <Page title="Settings">
      <div class="columns even">
        <div>
          <Loaded query={useChannels()}>
            {(channels) => (
              <>
                <Devices channels={channels} />
                <Mail channels={channels} />
                <Webhooks webhooks={channels.webhooks} />
              </>
            )}
          </Loaded>
          <Vacation />
          <Blocks />
        </div>
        <div>
          <Account />
          <HostActions /> <Password />
          <Tokens />
          <Deletion />
        </div>
      </div>
    </Page>
  );
}

import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { NoticeOffer } from '../account/notice-offer.js';
import { Loaded, Rows } from '../controls/loaded.js';
import { useInbox, useInvitations } from '../shell/inbox.js';
import { Page, Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { MyTournaments } from '../tournaments/tournament-list.js';
import { MyOtherGames, OpenTables, PublicGames } from './game-lists.js';
import { GameRow } from './game-row.js';
import { ImportRecord } from './import-record.js';
import { Invitation } from './invitation.js';
import { QuickStart } from './quick-start.js';
import { HostLink, SiteNews } from './site-news.js';
import { UnreadChats } from './unread-chats.js';

export function Home({ me }: { me: Schemas['User'] }): JSX.Element {
  const inbox = useInbox();
  const invitations = useInvitations();
  // The header has had these in hand since some earlier page.
  useEffect(() => void refresh('home'), []);
  return (
    <Page title={`Hello, ${me.name}`}>
      <SiteNews />{' '}
      <div class="columns">
        <div>
          <Panel title="Your turn">
            <Loaded query={inbox}>
              {({ items }) => (
                <Rows none="No game waits for you.">
                  {items.map((game) => (
                    <GameRow key={game.id} game={game} />
                  ))}
                </Rows>
              )}
            </Loaded>
          </Panel>
          {(invitations.data?.items[0] ?? invitations.error) && (
            <Panel title="Invitations">
              <Loaded query={invitations}>
                {({ items }) =>
                  items.map((invitation) => (
                    <Invitation key={invitation.game.id} invitation={invitation} />
                  ))
                }
              </Loaded>
            </Panel>
          )}
          <UnreadChats />
          <QuickStart />
          <NoticeOffer />
          <MyOtherGames me={me} />
        </div>
        <div>
          <HostLink /> <MyTournaments /> <OpenTables />
          <PublicGames />
          <ImportRecord />
        </div>
      </div>
    </Page>
  );
}

import type { JSX } from 'preact';
import { SignInFirst } from '../account/sign-in.js';
import { Loaded } from '../controls/loaded.js';
import { Refusal } from '../controls/refusal.js';
import { Invitation } from '../home/invitation.js';
import { useInvitations } from '../shell/inbox.js';
import { Page } from '../shell/page.js';
import { me } from '../shell/session.js';
import { secretInLink } from '../shell/site.js';
import { InviteLink } from './invite-link.js';

/** For a game that the server will not show: it may be a private one that has a seat for me. */
export function HiddenGame({ id, refusal }: { id: string; refusal: Error }): JSX.Element {
  const invitations = useInvitations();
  const invitation = invitations.data?.items.find(({ game }) => game.id === id);
  if (secretInLink()) return <InviteLink id={id} />;
  if (!me.value) return <SignInFirst why="If this game is yours, sign in to see it." />;
  return (
    <Page title={invitation ? 'You are invited to a game' : 'No game to show'} kind="narrow">
      <div class="panel">
        <Loaded query={invitations}>
          {() =>
            invitation ? <Invitation invitation={invitation} /> : <Refusal error={refusal} />
          }
        </Loaded>
      </div>
    </Page>
  );
}

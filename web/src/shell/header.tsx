import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { SignInLink } from '../account/sign-in.js';
import { Goat } from '../art/goat.js';
import { playerPath } from '../standings/player-link.js';
import { useInbox, useUnreadCount } from './inbox.js';
import { isOutOfTouch } from './out-of-touch.js';
import { me } from './session.js';
import { counted } from './words.js';

export function Header(): JSX.Element {
  const waiting = useInbox().data?.items.length ?? 0;
  const unread = useUnreadCount();
  return (
    <header class="masthead">
      <Link href={PAGES.home} class="brand">
        <Goat color="blue" />
        <span class="brand-name">Goat ’n’ Goat</span>
        {waiting > 0 && (
          <span class="count">
            {waiting}
            <span class="spoken"> waiting for you</span>
          </span>
        )}
        {unread > 0 && (
          <span class="unread" role="img" aria-label={counted(unread, 'new message')}>
            ✉
          </span>
        )}
      </Link>
      <p aria-live="polite" class="out-of-touch">
        {isOutOfTouch.value && 'Reconnecting…'}
      </p>
      <nav aria-label="Site">
        <Link href={PAGES.rules}>Rules</Link>
        <Link href={PAGES.leaderboard}>Leaders</Link>
        {me.value ? (
          <>
            <Link href={playerPath(me.value)}>Profile</Link>
            <Link href={PAGES.settings}>Settings</Link>
          </>
        ) : (
          <SignInLink>Sign in</SignInLink>
        )}
      </nav>
    </header>
  );
}

import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Goat } from '../art/goat.js';
import { playerPath } from '../standings/player-link.js';
import { useInbox } from './inbox.js';
import { me } from './session.js';

export function Header(): JSX.Element {
  const waiting = useInbox().data?.items.length ?? 0;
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
      </Link>
      <nav aria-label="Site">
        <Link href={PAGES.rules}>Rules</Link>
        <Link href={PAGES.leaderboard}>Leaders</Link>
        {me.value ? (
          <>
            <Link href={playerPath(me.value.name)}>Profile</Link>
            <Link href={PAGES.settings}>Settings</Link>
          </>
        ) : (
          <Link href={PAGES.signIn}>Sign in</Link>
        )}
      </nav>
    </header>
  );
}

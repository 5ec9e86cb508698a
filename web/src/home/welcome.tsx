import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Entrance } from '../account/sign-in.js';
import { Landscape } from '../art/landscape.js';
import { useSite } from '../shell/about-site.js';
import { Page } from '../shell/page.js';
import { PublicGames } from './game-lists.js';
import { SiteNews } from './site-news.js';

export function Welcome(): JSX.Element {
  const signUp = useSite().data?.signUp ?? 'open';
  const isOpen = signUp === 'open';
  return (
    <Page title="Welcome" kind="bare">
      <div class="columns welcome">
        <div>
          <SiteNews /> <Landscape />
          <h2>Gather goats. Claim mountains.</h2>
          <p>
            <b>Goat ’n’ Goat</b> is a card game for two to five, played a turn at a time: in ten
            minutes against a bot, or over days with friends.{' '}
          </p>
          <div class="buttons">
            <Link href={PAGES.learn} class="button">
              Learn by playing
            </Link>
            <Link href={PAGES.practice}>Practice with no account</Link>
          </div>
        </div>
        <div>
          {!isOpen && (
            <p>
              To sign up here, you need a link from {signUp === 'invited' && 'a player or '}the
              host.
            </p>
          )}
          <Entrance key={isOpen} startsNew={isOpen} />
          <PublicGames /> <Link href={PAGES.tournaments}>Tournaments</Link>
        </div>
      </div>
    </Page>
  );
}

import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Entrance } from '../account/sign-in.js';
import { Landscape } from '../art/landscape.js';
import { Page } from '../shell/page.js';
import { PublicGames } from './game-lists.js';

export function Welcome(): JSX.Element {
  return (
    <Page title="Welcome" kind="bare">
      <div class="columns welcome">
        <div>
          <Landscape />
          <h2>Gather goats. Claim mountains.</h2>
          <p>
            <b>Goat ’n’ Goat</b> is a card game for two to five, played a turn at a time: in ten
            minutes against a bot, or over days with friends.{' '}
            <Link href={PAGES.rules}>Learn it in two minutes.</Link>
          </p>
        </div>
        <div>
          <Entrance startsNew />
          <PublicGames /> <Link href={PAGES.tournaments}>Tournaments</Link>
        </div>
      </div>
    </Page>
  );
}

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Route, Switch, useLocation } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Consent } from '../account/consent.js';
import { Join } from '../account/join.js';
import { Forgot, NewPasswordByHost, Reset, Unsubscribe, Verify } from '../account/mail-pages.js';
import { SignInFirst, SignInPage } from '../account/sign-in.js';
import { Admin } from '../admin/admin.js';
import { GamePage } from '../game/game-page.js';
import { Home } from '../home/home.js';
import { NewTable } from '../home/new-table.js';
import { Welcome } from '../home/welcome.js';
import { Learn } from '../learn/learn.js';
import { Practice } from '../learn/practice.js';
import { Strategy } from '../rules/strategy.js';
import { SharedGame } from '../replay/shared-game.js';
import { Rules } from '../rules/rules.js';
import { Settings } from '../settings/settings.js';
import { ArchivePage } from '../standings/archive.js';
import { BotsPage } from '../standings/bots.js';
import { Leaderboard } from '../standings/leaderboard.js';
import { Profile } from '../standings/profile.js';
import { NewTournament } from '../tournaments/new-tournament.js';
import { TournamentsPage } from '../tournaments/tournament-list.js';
import { TournamentPage } from '../tournaments/tournament-page.js';
import { useAccount } from './about-site.js';
import { isOutdated } from './build.js';
import { Header } from './header.js';
import { followMyNews } from './inbox.js';
import { hasExpired, me } from './session.js';
import { useStream } from './streams.js';

// The browser itself returns to the old place after Back.
let cameByHistory = false;
addEventListener('popstate', () => (cameByHistory = true));

export function App(): JSX.Element {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  useStream(me.value && followMyNews);
  useAccount();
  // Without this, a keyboard and a screen reader would stay on the link to the page.
  useEffect(() => {
    main.current?.focus({ preventScroll: true });
    if (!cameByHistory) scrollTo(0, 0);
    cameByHistory = false;
  }, [path]);
  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1} key={isAtPasswordLink(path) ? path : me.value?.id}>
        {isOutdated.value ? <p role="status">Loading the new version…</p> : <Pages />}
      </main>
    </>
  );
}

/** Such a page outlasts the session that it ends, so that it can say that it worked. */
function isAtPasswordLink(path: string): boolean {
  return path === PAGES.reset || path === PAGES.newPassword;
}

function Pages(): JSX.Element {
  const user = me.value;
  return (
    <Switch>
      <Route path={PAGES.forgot} component={Forgot} />
      <Route path={PAGES.verify} component={Verify} />
      <Route path={PAGES.reset} component={Reset} />
      <Route path={PAGES.unsubscribe}>{({ token }) => <Unsubscribe token={token} />}</Route>
      <Route path={PAGES.newPassword} component={NewPasswordByHost} />
      <Route path={PAGES.join} component={Join} />
      <Route path={PAGES.learn} component={Learn} />
      <Route path={PAGES.practice} component={Practice} />
      <Route path={PAGES.strategy} component={Strategy} />
      {hasExpired.value && (
        <Route>
          <SignInFirst why="You were signed out. Sign in to go on." />
        </Route>
      )}
      <Route path={PAGES.home}>{user ? <Home me={user} /> : <Welcome />}</Route>
      <Route path={PAGES.signIn} component={SignInPage} />
      <Route path={PAGES.newTable}>{user ? <NewTable /> : <SignInFirst />}</Route>
      <Route path={PAGES.settings}>{user ? <Settings /> : <SignInFirst />}</Route>
      <Route path={PAGES.game}>{({ id }) => <GamePage key={id} id={id} />}</Route>
      <Route path={PAGES.player}>{({ name }) => <Profile key={name} name={name} />}</Route>
      <Route path={PAGES.tournaments} component={TournamentsPage} />
      <Route path={PAGES.newTournament}>{user ? <NewTournament /> : <SignInFirst />}</Route>
      <Route path={PAGES.tournament}>{({ id }) => <TournamentPage key={id} id={id} />}</Route>
      <Route path={PAGES.admin}>{user ? <Admin /> : <SignInFirst />}</Route>
      <Route path={PAGES.adminPart}>
        {({ part }) => (user ? <Admin part={part} /> : <SignInFirst />)}
      </Route>
      <Route path={PAGES.bots} component={BotsPage} />
      <Route path={PAGES.consent} component={Consent} />
      <Route path={PAGES.share} component={SharedGame} />
      <Route path={PAGES.rules} component={Rules} />
      <Route path={PAGES.archive} component={ArchivePage} />
      <Route path={PAGES.leaderboard} component={Leaderboard} />
    </Switch>
  );
}

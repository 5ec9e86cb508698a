import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Page, Panel } from '../shell/page.js';
import { COURSE, COURSE_DEAL } from './course.js';
import { type LocalGame, newLocalGame } from './local-game.js';
import { LocalTable } from './local-table.js';
import { useKeptGame } from './use-local-game.js';

const firstGame = (): LocalGame => newLocalGame(['easy'], COURSE_DEAL);

export function Learn(): JSX.Element {
  const [kept, keep] = useKeptGame('guided game');
  const [fresh] = useState(firstGame);
  const restart = (): void => {
    keep(firstGame());
    scrollTo(0, 0);
  };
  return (
    <Page title="Your first game" kind="bare">
      <LocalTable local={kept ?? fresh} onChange={keep} course={COURSE}>
        <Panel title="Your first game">
          <p>It is played in this browser, and needs no account and no connection.</p>
          <div class="buttons">
            <button onClick={restart}>Start again</button>
            <Link href={PAGES.practice}>Practice against other bots</Link>
            <Link href={PAGES.rules}>All the rules</Link>
          </div>
        </Panel>
      </LocalTable>
    </Page>
  );
}

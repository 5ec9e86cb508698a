import type { operations } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Paged, Rows } from '../controls/loaded.js';
import { Page, Panel } from '../shell/page.js';
import { api, me } from '../shell/session.js';
import { counted } from '../shell/words.js';
import { tournamentPath } from './tournament-query.js';
import { stageOf } from './words.js';

type Filter = NonNullable<operations['listTournaments']['parameters']['query']>;

export function TournamentsPage(): JSX.Element {
  return (
    <Page title="Tournaments" kind="narrow">
      <div class="buttons">
        <Link href={PAGES.newTournament} class="button primary">
          Organise a tournament
        </Link>
      </div>
      {me.value && (
        <Panel title="Yours">
          <TournamentList filter={{ mine: true }} none="You have entered none." />
        </Panel>
      )}
      <Panel title="Open for entries">
        <TournamentList
          filter={{ mine: false, status: 'open' }}
          none="No public tournament is open."
        />
      </Panel>
      <Panel title="Under way">
        <TournamentList
          filter={{ mine: false, status: 'playing' }}
          none="No public tournament is under way."
        />
      </Panel>
      <Panel title="Finished">
        <TournamentList filter={{ mine: false, status: 'finished', limit: 10 }} none="None yet." />
      </Panel>
    </Page>
  );
}

export function MyTournaments(): JSX.Element {
  return (
    <Panel title="Your tournaments">
      <TournamentList filter={{ mine: true, limit: 5 }} none="You have entered none." />
      <Link href={PAGES.tournaments}>Find or organise a tournament</Link>
    </Panel>
  );
}

function TournamentList({ filter, none }: { filter: Filter; none: string }): JSX.Element {
  return (
    <Paged
      queryKey={['home', 'tournaments', filter]}
      page={(cursor) => api().get('/v1/tournaments', { params: { query: { ...filter, cursor } } })}
    >
      {(tournaments) => (
        <Rows none={none}>
          {tournaments.map((tournament) => (
            <li key={tournament.id}>
              <Link href={tournamentPath(tournament.id)} class="row">
                <span>
                  <b>
                    <bdi>{tournament.name}</bdi>
                  </b>
                  <span class="hint">
                    {stageOf(tournament)} · {counted(tournament.entrants, 'entrant')}
                  </span>
                </span>
              </Link>
            </li>
          ))}
        </Rows>
      )}
    </Paged>
  );
}

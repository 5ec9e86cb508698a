import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SignInFirst } from '../account/sign-in.js';
import { RemoveTournament } from '../admin/site-settings.js';
import { Select } from '../controls/fields.js';
import { Loaded, Paged, Rows } from '../controls/loaded.js';
import { Chat } from '../game/chat.js';
import { GameRow } from '../home/game-row.js';
import { Page, Panel } from '../shell/page.js';
import { api, isStatus, me } from '../shell/session.js';
import { counted, nameOf, termsOf, timeOf } from '../shell/words.js';
import { Entry } from './entry.js';
import { CloseRound, Organising } from './organising.js';
import { Standings } from './standings.js';
import {
  organises,
  POLL_MS,
  takesPart,
  type Tournament,
  useTournament,
} from './tournament-query.js';
import { lengthOf, roundName, shapeOf, stageOf } from './words.js';

export function TournamentPage({ id }: { id: string }): JSX.Element {
  const query = useTournament(id);
  if (isStatus(query.error, 404)) {
    if (!me.value) return <SignInFirst why="If this tournament is yours, sign in to see it." />;
    return (
      <Page title="No tournament to show" kind="narrow">
        <p>It does not exist, or it is private. Ask its organiser for the link.</p>
      </Page>
    );
  }
  return (
    <Page title={query.data?.name ?? 'Tournament'}>
      <Loaded query={query}>{(tournament) => <Parts tournament={tournament} />}</Loaded>
    </Page>
  );
}

function Parts({ tournament }: { tournament: Tournament }): JSX.Element {
  const { id, description, organiser, closings, visibility, round } = tournament;
  const mayRead = visibility === 'public' || takesPart(tournament);
  return (
    <div class="columns">
      <div>
        <Panel title={stageOf(tournament)}>
          {description && (
            <p class="as-typed" dir="auto">
              {description}
            </p>
          )}
          <p>
            {shapeOf(tournament)} {!tournament.endedAt && lengthOf(tournament)}
          </p>
          <p class="hint">
            {termsOf(tournament)} · {counted(tournament.entrants, 'entrant')} · organised by{' '}
            {nameOf(organiser)}
          </p>
          {closings.map(({ round, at }) => (
            <p key={round} class="warning">
              On {timeOf(at)}, a bot finishes the games of {roundName(round, tournament)} that are
              not over.
            </p>
          ))}
          <Entry tournament={tournament} /> <RemoveTournament id={id} />
        </Panel>
        {organises(tournament) && !tournament.endedAt && <Organising tournament={tournament} />}
        {mayRead && <Standings tournament={tournament} />}
      </div>
      <div>
        {takesPart(tournament) && <Chat id={id} of="tournaments" />}
        {mayRead && round > 0 && <RoundGames key={round} tournament={tournament} />}
      </div>
    </div>
  );
}

function RoundGames({ tournament }: { tournament: Tournament }): JSX.Element {
  const { id, round: latest, rounds, allAtOnce } = tournament;
  const [round, setRound] = useState(allAtOnce && latest <= rounds ? 1 : latest);
  const choices = Array.from(
    { length: latest },
    (_, at) => [at + 1, at < rounds ? `Round ${at + 1}` : 'The final'] as const,
  );
  return (
    <Panel title="Games">
      <Select
        name="round"
        label="Round"
        choices={choices}
        initial={round}
        onPick={(value) => setRound(Number(value))}
      />
      <Paged
        queryKey={['tournament', id, 'list', round]}
        everyMs={3 * POLL_MS}
        page={(cursor) =>
          api().get('/v1/tournaments/{id}/games', {
            params: { path: { id }, query: { round, cursor, limit: 20 } },
          })
        }
      >
        {(games) => (
          <>
            <Rows none="No game was dealt in this round.">
              {games.map((game) => (
                <GameRow key={game.id} game={game} />
              ))}
            </Rows>
            {organises(tournament) && <CloseRound tournament={tournament} round={round} />}
          </>
        )}
      </Paged>
    </Panel>
  );
}

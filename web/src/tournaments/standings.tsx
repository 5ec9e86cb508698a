import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { Action } from '../controls/action.js';
import { Paged, Rows } from '../controls/loaded.js';
import { saveFile } from '../controls/save-file.js';
import { Sheet } from '../controls/sheet.js';
import { Panel } from '../shell/page.js';
import { api, at, me } from '../shell/session.js';
import { gamePath } from '../shell/site.js';
import { listed, nameOf, placeOf } from '../shell/words.js';
import { PlayerLink } from '../standings/player-link.js';
import { POLL_MS, type Tournament } from './tournament-query.js';
import { pointsOf, roundName } from './words.js';

type Standing = Schemas['Standing'];

export function Standings({ tournament }: { tournament: Tournament }): JSX.Element {
  const { id, status, round } = tournament;
  const download = async (): Promise<void> => {
    // As bytes, since reading it as text would drop the byte-order mark.
    const file: unknown = await api().get('/v1/tournaments/{id}/standings.csv', {
      ...at(id),
      parseAs: 'blob',
    });
    saveFile('standings.csv', file as Blob);
  };
  return (
    <Panel title={round === 0 ? 'Entrants' : 'Standings'}>
      <Paged
        queryKey={['tournament', id, 'list', 'standings']}
        everyMs={status === 'open' || status === 'playing' ? POLL_MS : undefined}
        page={(cursor) =>
          api().get('/v1/tournaments/{id}/standings', {
            params: { path: { id }, query: { cursor } },
          })
        }
      >
        {(standings) =>
          round === 0 ? (
            <Rows none="Nobody has entered yet.">
              {standings.map(({ user }, at) => (
                <li key={at} class="row">
                  <b>
                    <PlayerLink player={user} name={nameOf(user)} />
                  </b>
                </li>
              ))}
            </Rows>
          ) : (
            <CrossTable tournament={tournament} standings={standings} />
          )
        }
      </Paged>
      {round > 0 && (
        <div class="buttons">
          <Action run={download}>Download for a spreadsheet</Action>
        </div>
      )}
    </Panel>
  );
}

function CrossTable({
  tournament,
  standings,
}: {
  tournament: Tournament;
  standings: Standing[];
}): JSX.Element {
  const rounds = Array.from({ length: tournament.round }, (_, at) => at + 1);
  const isAnyClosed = standings.some(({ results }) =>
    results.some(({ closedEarly }) => closedEarly),
  );
  return (
    <>
      <Sheet label="Points by round">
        <thead>
          <tr>
            <th>Player</th>
            <th>Points</th>
            {rounds.map((round) => (
              <th key={round}>{round > tournament.rounds ? 'Final' : `R${round}`}</th>
            ))}
            <th>Tie‑break</th>
            <th>Score</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(
            ({ rank, user, points, opponentPoints, score, withdrawn, results }, at) => (
              <tr key={at} class={user.id === me.value?.id ? 'mine' : undefined}>
                <td class="entrant">
                  <span class="hint">{rank}.</span> <PlayerLink player={user} name={nameOf(user)} />{' '}
                  {withdrawn && <span class="hint">out</span>}
                </td>
                <td>
                  <b>{pointsOf(points)}</b>
                </td>
                {rounds.map((round) => (
                  <td key={round}>
                    <Cell
                      result={results.find((each) => each.round === round)}
                      tournament={tournament}
                    />
                  </td>
                ))}
                <td>{pointsOf(opponentPoints)}</td>
                <td>{score}</td>
              </tr>
            ),
          )}
        </tbody>
      </Sheet>
      <p class="hint">
        Tap a result to open its game. A game gives up to 1 point: the share of your opponents who
        place below you, with half for a tie.{' '}
        {tournament.final && 'The final decides the top ranks. '}
        Equal points are ordered by the tie-break, which adds up the points of those whom you placed
        above, and then by the sum of your scores.
        {isAnyClosed && ' * The round was closed, and a bot finished this game.'}
      </p>
    </>
  );
}

function Cell({
  result,
  tournament,
}: {
  result: Schemas['RoundResult'] | undefined;
  tournament: Tournament;
}): JSX.Element {
  if (!result) return <>–</>;
  const { gameId, points, place, round, opponents, closedEarly } = result;
  if (gameId === null) return <>bye</>;
  const shown =
    points === null || place === null
      ? 'on'
      : round > tournament.rounds
        ? placeOf(place)
        : pointsOf(points);
  const against = `against ${listed(opponents.map((name) => nameOf({ name })))}`;
  return (
    <Link
      href={gamePath(gameId)}
      class="cell"
      title={against}
      aria-label={`${shown}: ${roundName(round, tournament)}, ${against}`}
    >
      {shown}
      {closedEarly && '*'}
    </Link>
  );
}

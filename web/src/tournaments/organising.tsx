import type { JSX } from 'preact';
import { Action } from '../controls/action.js';
import { type Choices, Field, Select, TextArea } from '../controls/fields.js';
import { type Filled, Form } from '../controls/form.js';
import { Panel } from '../shell/page.js';
import { api, at } from '../shell/session.js';
import { counted, duration } from '../shell/words.js';
import { DetailFields, detailsIn, ScheduleFields, scheduleIn } from './tournament-fields.js';
import { showTournament, type Tournament } from './tournament-query.js';
import { roundName } from './words.js';

interface Props {
  tournament: Tournament;
}

const GIFTS: Choices = [1, 3, 7, 14].map((days) => [days * 86_400, counted(days, 'day')]);

export function Organising({ tournament }: Props): JSX.Element {
  const { id, status, format, entrants, round, rounds, mostRounds, turnSeconds } = tournament;
  const isOpen = status === 'open';
  const change = (filled: Filled): Promise<void> =>
    api()
      .patch('/v1/tournaments/{id}', {
        ...at(id),
        body: { ...detailsIn(filled), ...(isOpen && scheduleIn(filled)) },
      })
      .then(showTournament);
  const remove = ({ text }: Filled): Promise<void> =>
    api()
      .delete('/v1/tournaments/{id}/entrants/{player}', {
        params: { path: { id, player: text('player').trim() } },
      })
      .then(showTournament);
  return (
    <Panel title="Organise">
      {isOpen && entrants > 1 && rounds > mostRounds && (
        <p class="warning">
          With {counted(entrants, 'entrant')} there can be at most {mostRounds} rounds. Lower the
          number, or wait for more.
        </p>
      )}
      {isOpen && (
        <div class="buttons">
          <Action
            look="primary"
            ask={`Start now with ${counted(entrants, 'entrant')}? Nobody can enter afterwards.`}
            run={() => api().post('/v1/tournaments/{id}/start', at(id)).then(showTournament)}
          >
            Start now
          </Action>
        </div>
      )}
      {!isOpen && format === 'manual' && round < rounds && (
        <PairByHand key={round} tournament={tournament} />
      )}
      {!isOpen && turnSeconds !== null && (
        <Form
          inline
          look="plain"
          action="Add time"
          done="Every running game has more time."
          submit={({ text }) =>
            api()
              .post('/v1/tournaments/{id}/more-time', {
                ...at(id),
                body: { seconds: Number(text('seconds')) },
              })
              .then(showTournament)
          }
        >
          <Select name="seconds" label="In every running game" choices={GIFTS} />
        </Form>
      )}
      <div>
        <details>
          <summary>Change the details</summary>
          <Form look="plain" action="Save" done="Saved." submit={change}>
            <DetailFields of={tournament} />
            {isOpen && <ScheduleFields of={tournament} />}
          </Form>
        </details>
        <details>
          <summary>Remove an entrant</summary>
          <Form
            inline
            clears
            look="danger"
            action="Remove"
            done="Removed."
            ask={({ text }) =>
              `Remove ${text('player')}? They get no more games, and cannot enter again. Their running games go on.`
            }
            submit={remove}
          >
            <Field name="player" label="The entrant’s name" autocomplete="off" />
          </Form>
        </details>
        <details>
          <summary>Cancel the tournament</summary>
          <Action
            look="danger"
            ask="Cancel it for good? No more games are dealt. Those that are running go on."
            run={() => api().post('/v1/tournaments/{id}/cancel', at(id)).then(showTournament)}
          >
            Cancel it for good
          </Action>
        </details>
      </div>
    </Panel>
  );
}

function PairByHand({ tournament: { id, round } }: Props): JSX.Element {
  const pair = ({ text }: Filled): Promise<void> => {
    // Tabs are what a spreadsheet's rows are pasted with.
    const lines = text('tables')
      .split('\n')
      .map((line) =>
        line
          .split(/[,、，\t]/)
          .map((name) => name.trim())
          .filter(Boolean),
      );
    const body = { tables: lines.filter((names) => names.length > 0) };
    return api()
      .put('/v1/tournaments/{id}/rounds/{round}', {
        params: { path: { id, round: round + 1 } },
        body,
      })
      .then(showTournament);
  };
  return (
    <Form
      action={`Deal round ${round + 1}`}
      ask="Deal these tables? Whoever is not named sits this round out."
      submit={pair}
    >
      <TextArea
        name="tables"
        label="One table a line, with commas between the names. A name alone is a bye."
        most={40_000}
      />
    </Form>
  );
}

export function CloseRound({ tournament, round }: Props & { round: number }): JSX.Element | null {
  const { id, status, closings, turnSeconds } = tournament;
  if (status !== 'playing' || closings.some((closing) => closing.round === round)) return null;
  const name = roundName(round, tournament);
  const close = async (): Promise<void> => {
    const after = await api().post('/v1/tournaments/{id}/rounds/{round}/close', {
      params: { path: { id, round } },
    });
    if (!after.closings.some((closing) => closing.round === round))
      throw new Error(`No game of ${name} is left to close.`);
    await showTournament(after);
  };
  const notice = duration(Math.min(turnSeconds ?? Infinity, 2 * 86_400));
  return (
    <div class="buttons">
      <Action
        ask={`Close ${name}? Its players are told now. In ${notice}, a bot finishes the games that are not over, and those are not rated.`}
        run={close}
      >
        Close {name}
      </Action>
    </div>
  );
}

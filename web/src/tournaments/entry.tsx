import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Entrance } from '../account/sign-in.js';
import { Action } from '../controls/action.js';
import { Copyable } from '../controls/copyable.js';
import { Check } from '../controls/fields.js';
import { Form } from '../controls/form.js';
import { api, at, me } from '../shell/session.js';
import { secretInLink, wholeUrl } from '../shell/site.js';
import {
  organises,
  showTournament,
  takesPart,
  type Tournament,
  tournamentPath,
} from './tournament-query.js';

/** Entering, the link for others, and withdrawing. */
export function Entry({ tournament }: { tournament: Tournament }): JSX.Element | null {
  const { id, status, entry, invite, endedAt } = tournament;
  const [, navigate] = useLocation();
  const join = (): Promise<void> =>
    api()
      .post('/v1/tournaments/{id}/join', {
        ...at(id),
        body: { invite: secretInLink() || undefined },
      })
      .then(showTournament);
  const withdraw = async (resign: boolean): Promise<void> => {
    const after = await api().post('/v1/tournaments/{id}/withdraw', {
      ...at(id),
      body: { resign },
    });
    if (after.visibility === 'public' || takesPart(after)) await showTournament(after);
    else navigate(PAGES.tournaments);
  };

  if (endedAt) return null;
  if (entry === 'removed') return <p>The organiser has removed you from this tournament.</p>;
  if (entry === 'withdrawn') return <p>You have withdrawn, and get no more games.</p>;
  if (status === 'playing') {
    return entry ? (
      <details>
        <summary>Withdraw</summary>
        <Form
          look="danger"
          action="Withdraw for good"
          ask="Withdraw? You get no more games, and cannot come back."
          submit={({ text }) => withdraw(Boolean(text('resign')))}
        >
          <Check name="resign" label="Resign my running games too" initial />
        </Form>
      </details>
    ) : !takesPart(tournament) ? (
      <p>It takes no more entries.</p>
    ) : null;
  }
  if (!me.value) {
    return (
      <>
        <p>Sign up or sign in to enter.</p>
        <Entrance startsNew />
      </>
    );
  }
  return (
    <>
      <div class="buttons">
        {entry ? (
          <>
            <b>You have entered.</b>
            <Action key="withdraw" run={() => withdraw(false)}>
              Withdraw
            </Action>
          </>
        ) : (
          <Action look={organises(tournament) ? undefined : 'primary'} run={join}>
            {organises(tournament) ? 'Play in it too' : 'Enter'}
          </Action>
        )}
      </div>
      {takesPart(tournament) && (
        <Copyable
          label="Link for entrants"
          text={wholeUrl(tournamentPath(id)) + (invite ? `#${invite}` : '')}
        />
      )}
    </>
  );
}

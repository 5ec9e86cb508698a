import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { PAGES } from '../../../src/platform/web/paths.js';
import { Entrance } from '../account/sign-in.js';
import { Landscape } from '../art/landscape.js';
import { Loaded } from '../controls/loaded.js';
import { Page } from '../shell/page.js';
import { orNone } from '../shell/queries.js';
import { api, at, me } from '../shell/session.js';
import { secretInLink, wholeUrl } from '../shell/site.js';
import { counted, duration, nameOf } from '../shell/words.js';
import { TakeSeat } from './take-seat.js';

const CLOSED: Record<Exclude<Schemas['GameStatus'], 'open'>, string> = {
  playing: 'has already started, and every seat is taken',
  finished: 'is over',
  aborted: 'was called off',
};

/** Says what a link is for before anyone signs up for it. */
export function InviteLink({ id }: { id: string }): JSX.Element {
  const query = useQuery({
    queryKey: ['invite', id],
    queryFn: () =>
      api()
        .post('/v1/games/{id}/invite-preview', { ...at(id), body: { invite: secretInLink() } })
        .catch(orNone),
  });
  const isDead = query.data !== undefined && query.data?.status !== 'open';
  return (
    <Page title={isDead ? 'This invitation has lapsed' : 'You are invited to a game'} kind="narrow">
      <Loaded query={query}>{(table) => <p>{sentenceFor(table)}</p>}</Loaded>
      {query.data?.status === 'open' && <TakeSeat id={id} />}
      {query.data?.status === 'open' && (
        <p>
          New to the game?{' '}
          <a href={wholeUrl(PAGES.learn)} target="_blank" rel="noreferrer">
            Learn it by playing
          </a>
          , in a new tab.
        </p>
      )}
      {isDead && !me.value && (
        <>
          <p>If you sit at this table, sign in to see it.</p>
          <Entrance />
        </>
      )}
      <Landscape />
    </Page>
  );
}

function sentenceFor(table: Schemas['InvitePreview'] | null): string {
  if (!table) return 'This link no longer works. Ask whoever sent it for a new one.';
  const { from, status, size, freeSeats, turnSeconds } = table;
  const name = nameOf({ name: from });
  if (status !== 'open') return `The game of Goat ’n’ Goat that ${name} opened ${CLOSED[status]}.`;
  const clock = turnSeconds === null ? 'no clock' : `${duration(turnSeconds)} a turn`;
  return `${name} invites you to the card game Goat ’n’ Goat: a table for ${size}, with ${counted(freeSeats, 'free seat')} and ${clock}.`;
}

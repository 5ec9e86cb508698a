import { useQuery } from '@tanstack/preact-query';
import type { Schemas } from 'goat-n-goat/client';
import type { JSX } from 'preact';
import { Action } from '../controls/action.js';
import { Copyable } from '../controls/copyable.js';
import { Field } from '../controls/fields.js';
import { Form } from '../controls/form.js';
import { Loaded, Rows } from '../controls/loaded.js';
import { Panel } from '../shell/page.js';
import { refresh } from '../shell/queries.js';
import { api, at, me } from '../shell/session.js';
import { gamePath, wholeUrl } from '../shell/site.js';
import { nameOf } from '../shell/words.js';
import { showGame } from './game-query.js';

const readGuests = (id: string): Promise<Schemas['GuestPage']> =>
  api().get('/v1/games/{id}/invitations', { params: { path: { id }, query: { limit: 200 } } });

export function Inviting({ game }: { game: Schemas['Game'] }): JSX.Element {
  const { id, invite, creatorId } = game;
  return (
    <Panel title="Invite friends">
      <Copyable
        label="Send them this link"
        text={wholeUrl(gamePath(id)) + (invite ? `#${invite}` : '')}
      />
      <Form
        inline
        clears
        look="plain"
        action="Invite"
        done="Invited."
        submit={({ text }) => inviteByName(game, text('name'))}
      >
        <Field name="name" label="Or name a player" autocomplete="off" />
      </Form>
      {invite && creatorId === me.value?.id && (
        <div class="buttons">
          <Action
            ask="Replace the link? The one that you have sent will stop working."
            run={() => api().post('/v1/games/{id}/invite-code', at(id)).then(showGame)}
            done="The old link no longer works."
          >
            Replace the link
          </Action>
        </div>
      )}
    </Panel>
  );
}

/** The API lets an invitation be repeated and sends nothing, so the page finds out why for itself. */
async function inviteByName({ id, players }: Schemas['Game'], name: string): Promise<void> {
  const [{ user }, { items: guests }] = await Promise.all([
    api().get('/v1/users/{player}/figures', { params: { path: { player: name.trim() } } }),
    readGuests(id),
  ]);
  if (user.id === me.value?.id) throw new Error('That is you, and you already sit here.');
  if (players.some((player) => player.id === user.id))
    throw new Error(`${nameOf(user)} already sits here.`);
  const earlier = guests.find((guest) => guest.user.id === user.id);
  if (earlier?.declined) throw new Error(`${nameOf(user)} has declined, and is not asked again.`);
  await api().post('/v1/games/{id}/invitations', { ...at(id), body: { name: user.name } });
  await Promise.all([refresh('guests', id), refresh('game', id)]);
}

export function Guests({ game: { id, creatorId } }: { game: Schemas['Game'] }): JSX.Element {
  const takeBack = (player: string): Promise<void> =>
    api()
      .delete('/v1/games/{id}/invitations/{player}', { params: { path: { id, player } } })
      .then(() => refresh());
  const query = useQuery({
    queryKey: ['guests', id],
    queryFn: () => readGuests(id),
    refetchInterval: 4000,
  });
  return (
    <Panel title="Guests">
      <Loaded query={query}>
        {({ items }) => (
          <Rows none="No invitation by name is open.">
            {items.map(({ user, declined, reason }) => (
              <li key={user.id} class="row">
                <b>{nameOf(user)}</b>
                <i class="hint">
                  {declined ? 'declined' : 'invited, no answer yet'}
                  {reason && (
                    <>
                      : <bdi>{reason}</bdi>
                    </>
                  )}
                </i>
                {!declined && creatorId === me.value?.id && (
                  <Action run={() => takeBack(user.id)}>Take it back</Action>
                )}
              </li>
            ))}
          </Rows>
        )}
      </Loaded>
    </Panel>
  );
}

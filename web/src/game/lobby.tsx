import type { Schemas } from 'goat-n-goat/client';
import { COLORS } from 'goat-n-goat/engine';
import type { JSX } from 'preact';
import { useLocation } from 'wouter-preact';
import { NoticeOffer } from '../account/notice-offer.js';
import { Goat } from '../art/goat.js';
import { Action } from '../controls/action.js';
import { Select } from '../controls/fields.js';
import { Form } from '../controls/form.js';
import { BOT_CHOICES } from '../home/choices.js';
import { sitsAt } from '../home/game-row.js';
import { Page, Panel } from '../shell/page.js';
import { api, at, me } from '../shell/session.js';
import { counted, nameOf, termsOf } from '../shell/words.js';
import { Chat, ChatIfAny } from './chat.js';
import { showGame } from './game-query.js';
import { Guests, Inviting } from './inviting.js';
import { Origin } from './origin.js';
import { TakeSeat } from './take-seat.js';

interface Props {
  game: Schemas['Game'];
}

export function Lobby({ game }: Props): JSX.Element {
  const isSeated = sitsAt(game);
  if (game.status !== 'open') {
    return (
      <Page title="This table was closed" kind="narrow">
        <p>It was cancelled, or did not fill in time. No cards were dealt.</p>
        <ChatIfAny game={game} />
      </Page>
    );
  }
  return (
    <Page
      title={`Waiting for ${counted(game.size - game.players.length, 'more player')}`}
      kind="narrow"
    >
      <Origin game={game} />
      {isSeated ? <Inviting game={game} /> : <TakeSeat id={game.id} />}
      <Seats game={game} />
      {isSeated && (
        <>
          <Chat id={game.id} />
          <Guests game={game} />
          <NoticeOffer atTable />
        </>
      )}
    </Page>
  );
}

function Seats({ game }: Props): JSX.Element {
  const [, navigate] = useLocation();
  const { id, size, players } = game;
  const isCreator = game.creatorId === me.value?.id;
  const isAlone = players.filter(({ bot }) => !bot).length === 1;
  const seatBot = (level: string): Promise<void> =>
    api()
      .post('/v1/games/{id}/bots', { ...at(id), body: { level: level as Schemas['BotLevel'] } })
      .then(showGame);
  return (
    <Panel title="At the table">
      <p class="hint">{termsOf(game)}</p>
      {/* A free seat has its row, so that nothing moves when someone sits down. */}
      <ul class="rows places">
        {Array.from({ length: size }, (_, place) => (
          <Place key={players[place]?.seatId ?? place} game={game} place={place} />
        ))}
      </ul>
      {isCreator && !game.rated && (
        <Form inline look="plain" action="Seat a bot" submit={({ text }) => seatBot(text('level'))}>
          <Select name="level" label="Fill a seat" choices={BOT_CHOICES} />
        </Form>
      )}
      <div class="buttons">
        {sitsAt(game) && (
          <Action
            ask={isAlone ? 'Leave, and close this table for good?' : undefined}
            run={() =>
              api()
                .post('/v1/games/{id}/leave', at(id))
                .then(() => navigate('/'))
            }
          >
            Leave the table
          </Action>
        )}
        {isCreator && players.length > 1 && !game.branch && (
          <Action
            ask={`Deal now for ${players.length} players? Nobody can join afterwards.`}
            run={() => api().post('/v1/games/{id}/start', at(id)).then(showGame)}
          >
            Start with those here
          </Action>
        )}
      </div>
    </Panel>
  );
}

function Place({
  game: { id, players, creatorId, heldSeats },
  place,
}: Props & { place: number }): JSX.Element {
  const player = players[place];
  if (!player)
    return (
      <li class="row hint">
        {place < players.length + heldSeats ? 'Kept for a guest' : 'Free seat'}
      </li>
    );
  const name = nameOf(player);
  const remove = (): Promise<void> =>
    api()
      .delete('/v1/games/{id}/players/{player}', {
        params: { path: { id, player: player.seatId } },
      })
      .then(showGame);
  return (
    <li class="row">
      <Goat color={COLORS[place % COLORS.length] ?? 'red'} />
      <b>{name}</b>
      {creatorId === me.value?.id && player.id !== creatorId && (
        <Action
          ask={
            player.bot
              ? undefined
              : `Remove ${name}? They cannot come back unless you invite them by name.`
          }
          run={remove}
        >
          Remove
        </Action>
      )}
    </li>
  );
}
